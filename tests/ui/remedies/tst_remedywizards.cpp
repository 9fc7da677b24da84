// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "tests/support/suites.h"
#include "tests/ui/incidenthand.h"
#include "ui/audit/inforcedialog.h"
#include "ui/audit/quarantinedialog.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/timelinepanel.h"
#include "ui/plots/timelineplot.h"
#include "ui/remedy/remedyreview.h"
#include "ui/remedy/remedywizard.h"

#include <QAbstractItemModelTester>
#include <QContextMenuEvent>
#include <QJsonDocument>
#include <QMenu>
#include <QPlainTextEdit>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

void stageFallingBehind(drill::SimulatedCluster &cluster)
{
    cluster.setPartitions("t", 12);
    cluster.setProduceRate("t", 1500);
    cluster.setConsumers("g", {"t"}, {2, 500, 1s});
}

const GroupLag &shownGroup(const Desk &desk, const QString &name = "g")
{
    static const GroupLag missing;
    const GroupLag *group = desk.connections.current()->latest()->find(name);
    return group ? *group : missing;
}

/// The one that is on screen; the others are on their way out.
template<typename T>
T *onScreen(Desk &desk)
{
    return Hand(&desk.window).visible<T>([](T *) { return true; });
}

/// From a preview that is ready, through Review, to the dangerous button.
void approve(const Hand &hand, const QString &subject, const QString &act)
{
    hand.click("Next: Review");
    hand.review(subject);
    hand.click("Next: Apply");
    hand.click(act);
}

/// The same for a change to offsets, with the drill's consumers stopped and started.
void approveAndRestart(const Hand &hand, const QString &act)
{
    hand.click("Next: Review");
    hand.review("g");
    hand.click("Next: Stop");
    hand.click("Stop the drill's");
    hand.click("Next: Apply");
    hand.click(act);
    hand.click("Start the drill's");
}

} // namespace

class RemedyWizards : public QObject
{
    Q_OBJECT
private slots:
    void init() { freshHome(); }

    void aPoisonRecordGoesFromItsHeatmapCellIntoQuarantineAndBack()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            cluster.setPartitions("t", 4);
            cluster.setProduceRate("t", 400);
            cluster.commit("g", {"t", 2}, 0);
            cluster.setConsumers("g", {"t"}, {2, 500, 1s});
            cluster.group("g").setStuck({"t", 2}, true);
        });
        QTRY_VERIFY(shownGroup(desk).finding(FindingCode::StuckPartition));
        QTRY_VERIFY(Hand(desk.find<VerdictBanner>()).canClick("Quarantine and skip"));
        const Responder responder(desk);
        responder.declare("Poison");
        auto *plot = desk.find<TimelinePlot>();
        QTRY_COMPARE(desk.find<TimelinePanel>()->scene().grid->rows.size(), 4);
        QTimer::singleShot(0, &desk.window, [] {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QCOMPARE(menu->actions().front()->text(), "Inspect the records of P2");
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().at(1)).center());
        });
        const QPoint cell(plot->heatmapRect().right() - 5, plot->rowRect(2).center().y());
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, cell, plot->mapToGlobal(cell));
        QApplication::sendEvent(plot, &rightClick);

        const Hand hand(onScreen<ResetWizard>(desk));
        QTRY_VERIFY(hand.cell(3, 4).contains("NaN"));
        QVERIFY(!hand.canClick("Next: Preview"));
        auto *suspects = hand.visible<QTableView>([](auto *) { return true; });
        QTest::mouseClick(suspects->viewport(), Qt::LeftButton, {},
                          suspects->visualRect(suspects->model()->index(3, 0)).center());
        QCOMPARE(hand.field("The bad record's")->text(), "3");
        hand.click("Next: Preview");
        approveAndRestart(hand, "Quarantine and skip 4 records");
        QTRY_VERIFY_WITH_TIMEOUT(shownGroup(desk).partitions.at(2).committed > 4, 20'000);
        QVERIFY(!shownGroup(desk).finding(FindingCode::OffsetJump));
        hand.click("Close");

        QTRY_VERIFY(desk.banner("groupBanner").contains("4 quarantined records are owed"));
        QTRY_COMPARE(responder.step("nothing-lost").live->text, "4 skipped into quarantine");
        auto *list = responder.open<QuarantineDialog>(Qt::ALT | Qt::SHIFT | Qt::Key_Q);
        const Hand lister(list);
        const QAbstractItemModelTester tester(
            lister.visible<QTableView>([](auto *) { return true; })->model());
        QTRY_VERIFY(lister.says("Owed: 4 records"));
        QCOMPARE(lister.cell(3, 3), "bad record");
        QTRY_VERIFY(list->findChild<QPlainTextEdit *>()->toPlainText().contains("NaN"));
        lister.click("Replay 4 records");
        const Hand replayer(onScreen<RemedyWizard>(desk));
        QTRY_VERIFY(replayer.says("Every group on t will see"));
        approve(replayer, "t", "Send 4 records");
        QTRY_VERIFY_WITH_TIMEOUT(
            lister.says("Nothing is owed") && replayer.says("stored every record"), 20'000);
        QTRY_VERIFY(!desk.banner("groupBanner").contains("owed"));
        QTRY_COMPARE(responder.step("nothing-lost").live->look, Evidence::Right);
    }

    void scalingIsAdvisedAppliedWatchedAndListedWhenTheIncidentIsResolved()
    {
        Desk desk(stageFallingBehind);
        QTRY_VERIFY(shownGroup(desk).finding(FindingCode::FallingBehind));
        const Responder responder(desk);
        responder.declare("Behind");
        responder.goTo("scale");
        Hand(responder.checklist()).click("Scale consumers");
        const Hand hand(onScreen<RemedyWizard>(desk));
        QTRY_VERIFY(hand.says("Scale out from 2 to"));
        hand.type("Consumers", "13");
        QTRY_VERIFY(hand.says("would sit idle"));
        QVERIFY(!hand.canClick("Next: Review"));
        hand.type("Consumers", "6");
        approve(hand, "g", "Scale to 6 consumers");
        QTRY_COMPARE(shownGroup(desk).members.size(), 6);
        QTRY_VERIFY_WITH_TIMEOUT(hand.says("The members are there"), 20'000);
        hand.click("Close");

        QTRY_COMPARE(responder.step("undo").live->text, "Changes still in force: 1");
        QTRY_VERIFY(
            std::ranges::any_of(responder.room().timeline(), [](const TimelineEntry &entry) {
                return entry.text.startsWith(
                    "Scale g from 2 to 6 consumers: Applied. Reviewed by reviewer.");
            }));
        const Hand resolver(responder.open<DetailsDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_V));
        QVERIFY(resolver.says("g is scaled to 6 consumers, from 2"));
        resolver.click("Cancel");

        Hand(responder.open<InForceDialog>(Qt::ALT | Qt::SHIFT | Qt::Key_F)).click("Undo");
        approve(Hand(onScreen<RemedyWizard>(desk)), "g", "Scale to 2 consumers");
        QTRY_COMPARE(responder.step("undo").live->look, Evidence::Right);
    }

    void autoScalingStepsUntilItsBannerSwitchesItOff()
    {
        Desk desk(stageFallingBehind);
        Hand(desk.find<VerdictBanner>()).click("Auto-scale");
        const Hand hand(onScreen<RemedyWizard>(desk));
        approve(hand, "g", "Arm auto-scaling for 1 h");
        QTRY_VERIFY_WITH_TIMEOUT(shownGroup(desk).members.size() > 2, 20'000);
        hand.click("Close");
        QTRY_VERIFY(desk.banner("armedBanner").contains("Auto-scaling g until"));
        Hand(&desk.window).click("Switch off auto-scaling");
        QTRY_COMPARE(desk.banner("armedBanner"), "");
        QVERIFY(!AutoScaler::isRunning("drill", "g"));
    }

    void retentionIsExtendedFromItsFindingAndCannotBeUndoneWhileRecordsWait()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageFallingBehind(cluster);
            cluster.setRetention("t", 215s);
        });
        Hand(desk.find<VerdictBanner>()).click("Extend retention");
        const Hand hand(onScreen<RemedyWizard>(desk));
        approve(hand, "t", "Extend retention to 1h");
        hand.click("Undo");
        QTRY_VERIFY(hand.says("Group g has yet to read"));
        QVERIFY(!hand.canClick("Next: Review"));
    }

    void aSplitIsTrackedUntilItSaysToStopTheSecondLane()
    {
        Desk desk(stageFallingBehind);
        desk.press(Qt::ALT | Qt::SHIFT | Qt::Key_L);
        const Hand hand(onScreen<ResetWizard>(desk));
        hand.click("Next: Preview");
        approveAndRestart(hand, "Hand ");
        QTRY_VERIFY(desk.banner("laneBanner").startsWith("Start the second lane"));
        desk.change([](drill::SimulatedCluster &cluster) {
            cluster.setConsumers("g-backlog", {"t"}, {4, 1e6, 1s});
        });
        QTRY_VERIFY_WITH_TIMEOUT(
            desk.banner("laneBanner").startsWith("Stop the second lane, g-backlog, now"), 20'000);
    }

    void aReviewerGetsTheCodeOfASavedPlan()
    {
        Desk desk(stageFallingBehind);
        desk.press(Qt::ALT | Qt::SHIFT | Qt::Key_P);
        const Hand hand(onScreen<RemedyWizard>(desk));
        hand.type("Partitions in all", "24");
        hand.click("Its running readers have");
        QTRY_VERIFY(hand.says("This cannot be undone") && hand.says("placed by murmur2"));
        hand.click("Next: Review");
        hand.click("On their own machine");
        const QByteArray saved = desk.saved([&hand] { hand.click("Save the plan"); });
        const RemedyPlan plan = *remedyFromJson(QJsonDocument::fromJson(saved).object(), {});
        auto *review = new RemedyReview(*desk.connections.current(), plan, &desk.window);
        review->show();
        const Hand reviewer(review);
        reviewer.click("I agree");
        reviewer.type("Your name", "reviewer");

        hand.type("Reason", "a test");
        hand.click("Its readers can bear");
        hand.type("Reviewer's name", "reviewer");
        hand.type("Their code", reviewer.label("code"));
        hand.click("Unlock writes");
        hand.type("Name to confirm", "t");
        hand.click("Next: Apply");
        hand.click("Add 12 partitions, for good");
        QTRY_COMPARE(shownGroup(desk).partitions.size(), 24);
    }
};

LAGWARDEN_SUITE(RemedyWizards);

#include "tst_remedywizards.moc"
