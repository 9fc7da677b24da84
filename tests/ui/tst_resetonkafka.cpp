// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "tests/kafka/resetstage.h"
#include "tests/support/pacedconsumer.h"
#include "tests/support/recordwriter.h"
#include "tests/ui/driver.h"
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

        TestApp app;
        app.connections.open(targetAt(bootstrap));
        app.window.chooseGroup("invoice");
        ChangeWizard *wizard = openWizard(app);
        const Driver driver(wizard);
        QTRY_VERIFY_WITH_TIMEOUT(
            driver.visible<QTreeWidget>([](auto *tree) { return tree->topLevelItemCount() > 0; }),
            30'000);
        driver.click("Select all");
        driver.click("Next: Target");
        driver.type("Point in time", spellDateTime(first + 60s));
        driver.click("Next: Preview");
        QTRY_VERIFY_WITH_TIMEOUT(driver.canClick("Next: Review"), 30'000);
        const QStringList previewed{driver.cell(0, MoveModel::To),
                                    driver.cell(0, MoveModel::Landing),
                                    driver.cell(1, MoveModel::To)};
        QCOMPARE(previewed[0] + ' ' + previewed[2], "60 30");
        driver.click("Next: Review");
        driver.review("invoice");
        driver.click("Next: Stop");
        QVERIFY(driver.says("2 members must stop"));
        running.reset();
        driver.click("Next: Apply");
        QTRY_VERIFY_WITH_TIMEOUT(driver.canClick("Skip 50 and replay 50"), 40'000);
        QTest::keyClick(driver.button("Skip 50"), Qt::Key_Return);
        QVERIFY(driver.canClick("Skip 50") && admin.commits("invoice") == before);
        driver.click("Skip 50");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ChangeSession::Verify, 30'000);
        QCOMPARE(driver.label("title"), "Written and read back: 2 of 2 partitions");
        QCOMPARE(driver.label("call"), "Start the consumers");

        std::map<int, Mark> read = firstRecordsRead(bootstrap, consumer, 2);
        QCOMPARE(QString::number(read[0].offset), previewed[0]);
        QVERIFY(previewed[1].contains(formatUtc(read[0].time)));
        QCOMPARE(QString::number(read[1].offset), previewed[2]);

        driver.click("Undo");
        driver.click("Next: Review");
        QCOMPARE(driver.field("Reason")->text(), "");
        driver.review("invoice");
        driver.click("Next: Stop");
        driver.click("Next: Apply");
        driver.click("Skip 50 and replay 50");
        QTRY_COMPARE_WITH_TIMEOUT(wizard->step(), ChangeSession::Verify, 30'000);
        QVERIFY(admin.commits("invoice") == before);
        read = firstRecordsRead(bootstrap, consumer, 2);
        QCOMPARE(read[0].offset, 10);
        QCOMPARE(read[1].offset, 80);

        const PacedConsumers restarted(bootstrap, {"invoice", {"wizard"}, 5});
        QTRY_VERIFY_WITH_TIMEOUT(
            (driver.cell(0, MoveModel::Remark) + driver.cell(1, MoveModel::Remark))
                .contains("resumed"),
            30'000);
        QCOMPARE(driver.label("call"), "The consumers are running");
    }

    void commitsThatWentWithABacklogAreRestoredFromTheVerdict()
    {
        freshHome();
        const QString bootstrap = KafkaCluster::shared().bootstrap();
        KafkaAdmin admin(bootstrap);
        admin.setPartitions("forgotten", 1);
        admin.appendToEach("forgotten", 100);
        admin.commit("forgotten", {{{"forgotten", 0}, 30}});
        TestApp app;
        app.connections.open(targetAt(bootstrap));
        app.window.chooseGroup("forgotten");
        QTRY_VERIFY_WITH_TIMEOUT(
            !app.summary().figures.empty() && app.summary().figures[0].value == "70", 30'000);

        admin.deleteGroup("forgotten");
        Driver(&app.window).click("Restore the commits");
        const Driver driver(app.find<ChangeWizard>());
        QTRY_COMPARE_WITH_TIMEOUT(driver.cell(0, MoveModel::To), "30", 30'000);
        QVERIFY(!driver.says("will never be read"));
        driver.click("Next: Review");
        QVERIFY(!driver.field("Who in the business"));
        driver.review("forgotten");
        driver.click("Next: Stop");
        driver.click("Next: Apply");
        driver.click("Write");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<ChangeWizard>()->step(), ChangeSession::Verify, 30'000);
        QCOMPARE(admin.committed("forgotten").at({"forgotten", 0}), 30);
    }

    void theNextWindowOffersToFinishAKilledReset()
    {
        ResetStage stage("interrupted");
        QVERIFY(dieInReset(stage.bootstrap, stage.name, 1));
        TestApp app;
        app.connections.open(targetAt(stage.bootstrap));
        QTRY_VERIFY_WITH_TIMEOUT(
            app.banner("unfinishedBanner").contains("was interrupted. Written: 1 of 3 partitions."),
            30'000);
        Driver(&app.window).click("Finish or undo");
        const Driver audit(app.find<AuditDialog>());
        QCOMPARE(audit.cell(1, MoveModel::Remark), "not written");
        QVERIFY(app.saved([&audit] { audit.click("Export CSV"); }).contains(",partial,"));
        audit.click("Finish the rest");
        Driver(app.find<ChangeWizard>()).click("Next: Review");
        Driver(app.find<ChangeWizard>()).click("Cancel");
        QCOMPARE(Driver(app.find<ChangeWizard>()).label("call"),
                 "The earlier change is still unfinished");
        Driver(&app.window).click("Finish or undo");
        Driver(app.find<AuditDialog>()).click("Finish the rest");

        const Driver driver(app.find<ChangeWizard>());
        driver.click("Next: Review");
        driver.review(stage.name);
        driver.click("Next: Stop");
        driver.click("Next: Apply");
        driver.click("Skip 120 records");
        QTRY_COMPARE_WITH_TIMEOUT(app.banner("unfinishedBanner"), "", 30'000);
        QCOMPARE(stage.commits(), "100 100 100");
    }
};

LAGWARDEN_SUITE(ResettingOnKafka);
#include "tst_resetonkafka.moc"
