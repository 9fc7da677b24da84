// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/figures.h"
#include "core/assessment/wording.h"
#include "tests/support/suites.h"
#include "tests/ui/responder.h"
#include "tests/ui/warroom/stages.h"
#include "ui/alarms/alarmlist.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/wall/wallwindow.h"

#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Each screen says the same of the same cluster.
class Contradictions : public QObject
{
    Q_OBJECT

    static const GroupLag &shown(const TestApp &app, const QString &name)
    {
        return *app.connections.current()->latest()->find(name);
    }

    static void stageStuck(drill::SimulatedCluster &cluster)
    {
        cluster.setPartitions("t", 4);
        cluster.setProduceRate("t", 400);
        cluster.commit("g", {"t", 2}, 0);
        cluster.setConsumers("g", {"t"}, {2, 500, 1s});
        cluster.group("g").setStuck({"t", 2}, true);
    }

private slots:
    void init() { freshHome(); }

    void theGroupWithTheHighestAlarmIsFirstAndRedEverywhere()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageStopped(cluster);
            // It is far behind and has a small backlog, and its records are about to expire.
            cluster.setPartitions("audit", 1);
            cluster.setProduceRate("audit", 3);
            cluster.setRetention("audit", 5min);
            cluster.setConsumers("auditor", {"audit"}, {1, 2, 1s});
        });
        QTRY_COMPARE_WITH_TIMEOUT(shown(app, "auditor").alarm, AlarmLevel::Emergency, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(shown(app, "billing").alarm, AlarmLevel::Warning, 30'000);
        QCOMPARE(shown(app, "auditor").severity(), Severity::Critical);
        QTRY_COMPARE(app.listedGroups().mid(0, 2), QStringList({"auditor", "billing"}));

        const WallWindow wall(app.connections);
        QCOMPARE(wall.text().title, "auditor");
        QCOMPARE(wall.text().verdict.severity, Severity::Critical);
        QCOMPARE(wall.text().rows.at(0).text, "billing");

        const auto *alarms =
            Responder(app).open<AlarmList>(Qt::CTRL | Qt::Key_9)->findChild<QTreeWidget *>();
        QCOMPARE(alarms->findItems("auditor", Qt::MatchExactly, 1).value(0),
                 alarms->topLevelItem(0));
        QCOMPARE(alarms->findItems("billing", Qt::MatchExactly, 1).value(0),
                 alarms->topLevelItem(1));
    }

    void aGroupInTheColourOfItsAlarmIsNotSaidToKeepUp()
    {
        GroupLag group{.condition = Condition::KeepingUp, .findings = {{FindingCode::Healthy}}};
        QCOMPARE(wordFor(group), "Keeping up");
        group.alarm = AlarmLevel::Critical;
        QCOMPARE(wordFor(group), "Alarm stands");
    }

    void theVerdictNamesItsGroup()
    {
        TestApp app(stageStopped);
        for (const char *name : {"billing", "mail"}) {
            app.window.chooseGroup(name);
            QTRY_VERIFY(Driver(app.find<VerdictBanner>()).says(name));
        }
    }

    void theWallShowsTheDoubtsOfTheWindow()
    {
        TestApp app(stageStopped);
        app.change([](drill::SimulatedCluster &cluster) {
            cluster.setBrokerHealth(2, drill::SimulatedCluster::BrokerHealth::Down);
        });
        app.window.chooseGroup("billing");
        const WallWindow wall(app.connections);
        QTRY_VERIFY(!wall.text().doubts.isEmpty());
        QCOMPARE(wall.text().title, "billing");
        QVERIFY(app.banner("groupBanner").contains(wall.text().doubts.front()));
        QCOMPARE(wall.text().events.at(0).text, wall.text().doubts.front());
    }

    void anUnreadTopicIsDismissedInOneStepAndCountedAgainInAnother()
    {
        TestApp app([](drill::SimulatedCluster &cluster) {
            stageCalm(cluster);
            cluster.commit("mail", {"search", 0}, 0);
        });
        app.window.chooseGroup("mail");
        const auto *verdict = app.find<VerdictBanner>();
        QTRY_VERIFY(shown(app, "mail").finding(FindingCode::UnreadTopic));
        QVERIFY(shown(app, "mail").totals.backlog.sum > 40'000);

        Driver(app.find<VerdictBanner>()).click("Dismiss the topic");
        QTRY_VERIFY_WITH_TIMEOUT(verdict->text().startsWith("Keeping up"), 30'000);
        QVERIFY(shown(app, "mail").totals.backlog.sum < 1000);
        QVERIFY(app.banner("groupBanner").contains("Topic search is dismissed."));

        Driver(&app.window).click("Count it again");
        QTRY_VERIFY_WITH_TIMEOUT(shown(app, "mail").finding(FindingCode::UnreadTopic), 30'000);

        // A dismissal ends by itself once the group commits there again.
        Driver(app.find<VerdictBanner>()).click("Dismiss the topic");
        QTRY_VERIFY(app.banner("groupBanner").contains("is dismissed"));
        app.change([](drill::SimulatedCluster &cluster) {
            cluster.setConsumers("mail", {"mail", "search"}, {2, 1000, 1s});
        });
        QTRY_VERIFY_WITH_TIMEOUT(!app.banner("groupBanner").contains("is dismissed"), 30'000);
    }

    void stoppingTheConsumersForASkipLeavesThePartitionStuck()
    {
        TestApp app(stageStuck);
        const Responder driver(app);
        driver.declare("Poison");
        app.change([](drill::SimulatedCluster &cluster) { cluster.setRunning("g", false); });
        app.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(shown(app, "g").finding(FindingCode::NoConsumers), 30'000);
        app.connections.current()->setSpeed(1);
        QTRY_VERIFY(driver.step("consumers").live->text.startsWith("No consumers"));
        QVERIFY(driver.step("poison").live->text.startsWith("P2: at offset 0"));
        QCOMPARE(driver.session()
                     .checklistState()
                     .steps.at(*driver.session().checklistState().next)
                     .item.id,
                 "poison");
    }

    void theRecordsTabFollowsTheCommit()
    {
        TestApp app(stageStuck);
        Driver(app.find<VerdictBanner>()).click("Inspect the records");
        const auto *status = app.find<QLabel>("recordsStatus");
        QTRY_VERIFY(status->text().contains("The commit is at 0."));
        app.change(
            [](drill::SimulatedCluster &cluster) { cluster.group("g").setStuck({"t", 2}, false); });
        QTRY_VERIFY_WITH_TIMEOUT(status->text().contains("The commit has moved past them"), 30'000);
    }
};

LAGWARDEN_SUITE(Contradictions);
#include "tst_contradictions.moc"
