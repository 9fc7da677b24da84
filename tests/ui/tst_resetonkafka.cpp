// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/ui/wizardhand.h"
#include "ui/audit/auditdialog.h"
#include "ui/reset/movemodel.h"

#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

class ResettingOnKafka : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_KAFKA(); }

    void aRealConsumerResumesAtThePreviewedRecordAndAgainAfterTheUndo()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        const Millis first = Instant::now().utc - 10min;
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("wizard", 2);
        for (const int partition : {0, 1}) {
            RecordWriter(bootstrap).write({"wizard", partition}, 100, [=](int index) {
                return RecordWriter::Draft{first + index * (partition + 1) * 1001ms};
            });
        }
        admin.commit("invoice", {{{"wizard", 0}, 10}, {{"wizard", 1}, 80}}, "kept");
        const auto before = admin.commits("invoice");
        const ConsumerPlan consumer{"invoice", {"wizard"}};
        std::optional<PacedConsumers> running(std::in_place, bootstrap, consumer, 2);
        QVERIFY(Watcher(bootstrap).untilStable("invoice", 2));

        Desk desk;
        desk.connections.open(targetAt(bootstrap));
        desk.window.chooseGroup("invoice");
        ResetWizard *wizard = openWizard(desk);
        const Hand hand(wizard);
        QTRY_VERIFY_WITH_TIMEOUT(
            hand.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }),
            30'000);
        hand.click("Select all");
        hand.click("Next: Target");
        hand.type("Point in time", spellDateTime(first + 60s));
        hand.click("Next: Preview");
        QTRY_VERIFY_WITH_TIMEOUT(hand.canClick("Next: Review"), 30'000);
        const QStringList previewed{hand.cell(0, MoveModel::To), hand.cell(0, MoveModel::Landing),
                                    hand.cell(1, MoveModel::To)};
        QCOMPARE(previewed[0] + ' ' + previewed[2], "60 30");
        hand.click("Next: Review");
        hand.review("invoice");
        hand.click("Next: Stop");
        QVERIFY(hand.says("2 members must stop"));
        running.reset();
        hand.click("Next: Apply");
        QTRY_VERIFY_WITH_TIMEOUT(hand.canClick("Skip 50 and replay 50"), 40'000);
        QTest::keyClick(hand.button("Skip 50"), Qt::Key_Return);
        QVERIFY(hand.canClick("Skip 50") && admin.commits("invoice") == before);
        hand.click("Skip 50");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ResetWizard::Verify, 30'000);
        QCOMPARE(hand.label("title"), "Written and read back: 2 of 2 partitions");
        QCOMPARE(hand.label("call"), "Start the consumers");

        std::map<int, Mark> read = firstRecordsRead(bootstrap, consumer, 2);
        QCOMPARE(QString::number(read[0].offset), previewed[0]);
        QVERIFY(previewed[1].contains(formatUtc(read[0].time)));
        QCOMPARE(QString::number(read[1].offset), previewed[2]);

        hand.click("Undo");
        hand.click("Next: Review");
        QCOMPARE(hand.field("Reason")->text(), "");
        hand.review("invoice");
        hand.click("Next: Stop");
        hand.click("Next: Apply");
        hand.click("Skip 50 and replay 50");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ResetWizard::Verify, 30'000);
        QVERIFY(admin.commits("invoice") == before);
        read = firstRecordsRead(bootstrap, consumer, 2);
        QCOMPARE(read[0].offset, 10);
        QCOMPARE(read[1].offset, 80);

        const PacedConsumers restarted(bootstrap, {"invoice", {"wizard"}, 5});
        QTRY_VERIFY_WITH_TIMEOUT(
            (hand.cell(0, MoveModel::Remark) + hand.cell(1, MoveModel::Remark)).contains("resumed"),
            30'000);
        QCOMPARE(hand.label("call"), "The consumers are running");
    }

    void commitsThatWentWithABacklogAreRestoredFromTheVerdict()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("forgotten", 1);
        admin.appendToEach("forgotten", 100);
        admin.commit("forgotten", {{{"forgotten", 0}, 30}});
        Desk desk;
        desk.connections.open(targetAt(bootstrap));
        desk.window.chooseGroup("forgotten");
        QTRY_VERIFY_WITH_TIMEOUT(
            !desk.summary().figures.empty() && desk.summary().figures[0].value == "70", 30'000);

        admin.deleteGroup("forgotten");
        Hand(&desk.window).click("Restore the commits");
        const Hand hand(desk.find<ResetWizard>());
        QTRY_COMPARE_WITH_TIMEOUT(hand.cell(0, MoveModel::To), "30", 30'000);
        QVERIFY(!hand.says("will never be read"));
        hand.click("Next: Review");
        QVERIFY(!hand.field("Who in the business"));
        hand.review("forgotten");
        hand.click("Next: Stop");
        hand.click("Next: Apply");
        hand.click("Write");
        QTRY_COMPARE_WITH_TIMEOUT(desk.find<ResetWizard>()->step(), ResetWizard::Verify, 30'000);
        QCOMPARE(admin.committed("forgotten").at({"forgotten", 0}), 30);
    }

    void theNextWindowOffersToFinishAKilledReset()
    {
        ResetStage stage("interrupted");
        QVERIFY(dieInReset(stage.bootstrap, stage.name, 1));
        Desk desk;
        desk.connections.open(targetAt(stage.bootstrap));
        QTRY_VERIFY_WITH_TIMEOUT(desk.banner("unfinishedBanner")
                                     .contains("was interrupted. Written: 1 of 3 partitions."),
                                 30'000);
        Hand(&desk.window).click("Finish or undo");
        const Hand audit(desk.find<AuditDialog>());
        QCOMPARE(audit.cell(1, MoveModel::Remark), "not written");
        QVERIFY(desk.saved([&audit] { audit.click("Export CSV"); }).contains(",partial,"));
        audit.click("Finish the rest");
        Hand(desk.find<ResetWizard>()).click("Next: Review");
        Hand(desk.find<ResetWizard>()).click("Cancel");
        QCOMPARE(Hand(desk.find<ResetWizard>()).label("call"),
                 "The earlier change is still unfinished");
        Hand(&desk.window).click("Finish or undo");
        Hand(desk.find<AuditDialog>()).click("Finish the rest");

        const Hand hand(desk.find<ResetWizard>());
        hand.click("Next: Review");
        hand.review(stage.name);
        hand.click("Next: Stop");
        hand.click("Next: Apply");
        hand.click("Skip 120 records");
        QTRY_COMPARE_WITH_TIMEOUT(desk.banner("unfinishedBanner"), "", 30'000);
        QCOMPARE(stage.commits(), "100 100 100");
    }
};

LAGWARDEN_SUITE(ResettingOnKafka);
#include "tst_resetonkafka.moc"
