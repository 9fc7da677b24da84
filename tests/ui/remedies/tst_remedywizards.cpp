// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/home.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/session/remedies.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "ui/audit/inforcedialog.h"
#include "ui/audit/quarantinedialog.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/plots/plotpanel.h"
#include "ui/plots/plotstack.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/changewizard.h"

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

const GroupLag &shownGroup(const TestApp &app, const QString &name = "g")
{
    static const GroupLag missing;
    const GroupLag *group = app.connections.current()->latest()->find(name);
    return group ? *group : missing;
}

/// The one that is on screen; the others are on their way out.
template<typename T>
T *onScreen(TestApp &app)
{
    return Driver(&app.window).visible<T>([](T *) { return true; });
}

/// From a preview that is ready, through Review, to the dangerous button.
void approve(const Driver &driver, const QString &subject, const QString &act)
{
    driver.click("Next: Review");
    driver.review(subject);
    driver.click("Next: Apply");
    driver.click(act);
}

/// The same for a change to offsets, with the drill's consumers stopped and started.
void approveAndRestart(const Driver &driver, const QString &act)
{
    driver.click("Next: Review");
    driver.review("g");
    driver.click("Next: Stop");
    driver.click("Stop the drill's");
    driver.click("Next: Apply");
    driver.click(act);
    driver.click("Start the drill's");
}

} // namespace

class RemedyWizards : public QObject
{
    Q_OBJECT
private slots:
    void init() { freshHome(); }

    void aCauseBeyondOffsetsIsShownAndCured_data()
    {
        QTest::addColumn<QString>("group");
        QTest::addColumn<QString>("show");
        QTest::addColumn<QString>("detail");
        QTest::addColumn<QString>("remedy");
        QTest::addColumn<QString>("subject");
        QTest::addColumn<QString>("act");
        const QString orders = "order-events-consumer";
        QTest::newRow("task-failed")
            << "connect-warehouse" << "Show the tasks" << "refused the connection"
            << "Restart a task" << "warehouse" << "Restart";
        QTest::newRow("member-restarting") << orders << "Show the pods" << "Java heap space"
                                           << "Restart a member" << orders << "Evict the pod";
        QTest::newRow("hanging-transaction") << orders << "" << "" << "Abort a transaction"
                                             << "order-events" << "Abort the transaction";
    }

    void aCauseBeyondOffsetsIsShownAndCured()
    {
        QFETCH(const QString, group);
        QFETCH(const QString, show);
        QFETCH(const QString, detail);
        QFETCH(const QString, remedy);
        QFETCH(const QString, subject);
        QFETCH(const QString, act);
        TestApp app;
        ClusterConnection *drill = app.connections.open(*drillTarget(QTest::currentDataTag()));
        QTRY_VERIFY_WITH_TIMEOUT(drill->lastAnswered(), 120'000);
        const QString before = shownGroup(app, group).findings.front().summary;
        const Driver verdict(app.find<VerdictBanner>());
        if (!show.isEmpty()) {
            verdict.click(show);
            QTRY_VERIFY(onScreen<QPlainTextEdit>(app)
                        && onScreen<QPlainTextEdit>(app)->toPlainText().contains(detail));
        }
        QVERIFY(!app.find<VerdictBanner>()->text().contains("heap")); // This is what is copied.
        verdict.click(remedy);
        const Driver wizard(app.find<ChangeWizard>());
        approve(wizard, subject, act);
        QTRY_VERIFY(wizard.says("Applied"));
        drill->setSpeed(20);
        QTRY_VERIFY_WITH_TIMEOUT(shownGroup(app, group).findings.front().summary != before, 60'000);
    }

    void aFillingDiskLeadsToTheBrokers()
    {
        TestApp app;
        const ClusterConnection *drill = app.connections.open(*drillTarget("disk-filling"));
        QTRY_VERIFY_WITH_TIMEOUT(drill->lastAnswered(), 120'000);
        QTRY_VERIFY(app.banner("groupBanner").contains("A disk of broker 2 will be full"));
        app.press(Qt::CTRL | Qt::Key_0);
        Driver(app.find<VerdictBanner>()).click("Show the brokers");
        QTRY_COMPARE(app.column("Status"), QStringList({"Answering", "Disk filling", "Answering"}));
        QTRY_COMPARE(app.column("Leaders"), QStringList({"34", "33", "31"}));
    }

    void aPoisonRecordGoesFromItsHeatmapCellIntoQuarantineAndBack()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            cluster.setPartitions("t", 4);
            cluster.setProduceRate("t", 400);
            cluster.commit("g", {"t", 2}, 0);
            cluster.setConsumers("g", {"t"}, {2, 500, 1s});
            cluster.group("g").setStuck({"t", 2}, true);
        });
        QTRY_VERIFY(shownGroup(app).finding(FindingCode::StuckPartition));
        QTRY_VERIFY(Driver(app.find<VerdictBanner>()).canClick("Quarantine and skip"));
        const Responder responder(app);
        responder.declare("Poison");
        auto *plot = app.find<PlotStack>();
        QTRY_COMPARE(app.find<PlotPanel>()->scene().grid->rows.size(), 4);
        QTimer::singleShot(0, &app.window, [] {
            auto *menu = qobject_cast<QMenu *>(QApplication::activePopupWidget());
            QCOMPARE(menu->actions().front()->text(), "Inspect the records of P2");
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(menu->actions().at(1)).center());
        });
        const QPoint cell(plot->heatmapRect().right() - 5, plot->rowRect(2).center().y());
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, cell, plot->mapToGlobal(cell));
        QApplication::sendEvent(plot, &rightClick);

        const Driver driver(onScreen<ChangeWizard>(app));
        QTRY_VERIFY(driver.cell(3, 4).startsWith("▲ Suspect") && driver.cell(3, 4).contains("NaN"));
        QCOMPARE(driver.field("The bad record's")->text(), "3");
        driver.type("The bad record's", "x");
        QVERIFY(!driver.canClick("Next: Preview"));
        auto *suspects = driver.visible<QTableView>([](auto *) { return true; });
        QTest::mouseClick(suspects->viewport(), Qt::LeftButton, {},
                          suspects->visualRect(suspects->model()->index(3, 0)).center());
        QCOMPARE(driver.field("The bad record's")->text(), "3");
        driver.click("Next: Preview");
        approveAndRestart(driver, "Quarantine and skip 4 records");
        QTRY_VERIFY_WITH_TIMEOUT(shownGroup(app).partitions.at(2).committed > 4, 20'000);
        QVERIFY(!shownGroup(app).finding(FindingCode::OffsetJump));
        driver.click("Close");

        QTRY_VERIFY(app.banner("groupBanner").contains("4 quarantined records are owed"));
        QTRY_COMPARE(responder.step("nothing-lost").live->text, "4 skipped into quarantine");
        auto *list = responder.open<QuarantineDialog>(spareModifier | Qt::SHIFT | Qt::Key_Q);
        const Driver lister(list);
        const QAbstractItemModelTester tester(
            lister.visible<QTableView>([](auto *) { return true; })->model());
        QTRY_VERIFY(lister.says("Owed: 4 records"));
        QCOMPARE(lister.cell(3, 3), "bad record");
        QTRY_VERIFY(list->findChild<QPlainTextEdit *>()->toPlainText().contains("NaN"));
        lister.click("Replay 4 records");
        const Driver replayer(onScreen<ChangeWizard>(app));
        QTRY_VERIFY(replayer.says("Every group on t will see"));
        approve(replayer, "t", "Send 4 records");
        QTRY_VERIFY_WITH_TIMEOUT(
            lister.says("Nothing is owed") && replayer.says("stored every record"), 20'000);
        QTRY_VERIFY(!app.banner("groupBanner").contains("owed"));
        QTRY_COMPARE(responder.step("nothing-lost").live->look, Evidence::Right);
    }

    void scalingIsAdvisedAppliedWatchedAndListedWhenTheIncidentIsResolved()
    {
        TestApp app(stageFallingBehind);
        QTRY_VERIFY(shownGroup(app).finding(FindingCode::FallingBehind));
        const Responder responder(app);
        responder.declare("Behind");
        responder.goTo("scale");
        Driver(responder.checklist()).click("Scale consumers");
        const Driver driver(onScreen<ChangeWizard>(app));
        QTRY_VERIFY(driver.says("Scale out from 2 to"));
        driver.type("Consumers", "13");
        QTRY_VERIFY(driver.says("would sit idle"));
        QVERIFY(!driver.canClick("Next: Review"));
        driver.type("Consumers", "6");
        approve(driver, "g", "Scale to 6 consumers");
        QTRY_COMPARE(shownGroup(app).members.size(), 6);
        QTRY_VERIFY_WITH_TIMEOUT(driver.says("The members are there"), 20'000);
        driver.click("Close");

        QTRY_COMPARE(responder.step("undo").live->text, "Changes still in force: 1");
        QTRY_VERIFY(
            std::ranges::any_of(responder.session().timeline(), [](const TimelineEntry &entry) {
                return entry.text.startsWith(
                    "Scale g from 2 to 6 consumers: Applied. Reviewed by reviewer.");
            }));
        const Driver resolver(responder.open<DetailsDialog>(Qt::CTRL | Qt::SHIFT | Qt::Key_V));
        QVERIFY(resolver.says("g is scaled to 6 consumers, from 2"));
        resolver.click("Cancel");

        Driver(responder.open<InForceDialog>(spareModifier | Qt::SHIFT | Qt::Key_F)).click("Undo");
        approve(Driver(onScreen<ChangeWizard>(app)), "g", "Scale to 2 consumers");
        QTRY_COMPARE(responder.step("undo").live->look, Evidence::Right);
    }

    void autoScalingStepsUntilItsBannerSwitchesItOff()
    {
        TestApp app(stageFallingBehind);
        Driver(app.find<VerdictBanner>()).click("Auto-scale");
        const Driver driver(onScreen<ChangeWizard>(app));
        approve(driver, "g", "Arm auto-scaling for 1 h");
        QTRY_VERIFY_WITH_TIMEOUT(shownGroup(app).members.size() > 2, 20'000);
        driver.click("Close");
        QTRY_VERIFY(app.banner("armedBanner").contains("Auto-scaling g until"));
        Driver(&app.window).click("Switch off auto-scaling");
        QTRY_COMPARE(app.banner("armedBanner"), "");
        QVERIFY(std::ranges::none_of(*AuditLog().entries(), isArmed));
    }

    void retentionIsExtendedFromItsFindingAndCannotBeUndoneWhileRecordsWait()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageFallingBehind(cluster);
            cluster.setRetention("t", 215s);
        });
        Driver(app.find<VerdictBanner>()).click("Extend retention");
        const Driver driver(onScreen<ChangeWizard>(app));
        approve(driver, "t", "Extend retention to 1h");
        driver.click("Undo");
        QTRY_VERIFY(driver.says("Group g has yet to read"));
        QVERIFY(!driver.canClick("Next: Review"));
    }

    void aSplitIsTrackedUntilItSaysToStopTheSecondLane()
    {
        TestApp app(stageFallingBehind);
        app.press(spareModifier | Qt::SHIFT | Qt::Key_L);
        const Driver driver(onScreen<ChangeWizard>(app));
        driver.click("Next: Preview");
        approveAndRestart(driver, "Hand ");
        QTRY_VERIFY(app.banner("catchUpBanner").startsWith("Start the catch-up group"));
        app.change([](drill::SimulatedCluster &cluster) {
            cluster.setConsumers("g-backlog", {"t"}, {4, 1e6, 1s});
        });
        QTRY_VERIFY_WITH_TIMEOUT(
            app.banner("catchUpBanner").startsWith("Stop the catch-up group, g-backlog, now"),
            20'000);
    }

    void aReviewerGetsTheCodeOfASavedPlan()
    {
        TestApp app(stageFallingBehind);
        app.press(spareModifier | Qt::SHIFT | Qt::Key_P);
        const Driver driver(onScreen<ChangeWizard>(app));
        driver.type("Partitions in all", "24");
        driver.click("Its running readers have");
        QTRY_VERIFY(driver.says("This cannot be undone") && driver.says("placed by murmur2"));
        driver.click("Next: Review");
        driver.click("On their own machine");
        const QByteArray saved = app.saved([&driver] { driver.click("Save the plan"); });
        const ChangePtr plan = *changeFromJson(QJsonDocument::fromJson(saved).object(), {});
        auto *review = new ChangeWizard(*app.connections.current(), plan, {}, &app.window);
        review->show();
        const Driver reviewer(review);
        reviewer.click("I agree");
        reviewer.type("Your name", "reviewer");

        driver.type("Reason", "a test");
        driver.click("Its consumers can cope");
        driver.type("Reviewer's name", "reviewer");
        driver.type("Their code", reviewer.label("code"));
        driver.click("Unlock writes");
        driver.type("Name to confirm", "t");
        driver.click("Next: Apply");
        driver.click("Add 12 partitions, for good");
        QTRY_COMPARE(shownGroup(app).partitions.size(), 24);
    }
};

LAGWARDEN_SUITE(RemedyWizards);

#include "tst_remedywizards.moc"
