// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/wording.h"
#include "tests/support/suites.h"
#include "tests/ui/incidenthand.h"
#include "tests/ui/warroom/stages.h"
#include "ui/alarms/alarmlist.h"
#include "ui/dashboard/figures.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/wall/wallwindow.h"

#include <QTreeWidget>

using namespace lagwarden;
using namespace lagwarden::testing;

/// Each screen says the same of the same cluster.
class Contradictions : public QObject
{
    Q_OBJECT

    static const GroupLag &shown(const Desk &desk, const QString &name)
    {
        return *desk.connections.current()->latest()->find(name);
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
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageStopped(cluster);
            // It is far behind and has a small backlog, and its records are about to expire.
            cluster.setPartitions("audit", 1);
            cluster.setProduceRate("audit", 3);
            cluster.setRetention("audit", 5min);
            cluster.setConsumers("auditor", {"audit"}, {1, 2, 1s});
        });
        QTRY_COMPARE_WITH_TIMEOUT(shown(desk, "auditor").alarm, AlarmLevel::Emergency, 30'000);
        QTRY_COMPARE_WITH_TIMEOUT(shown(desk, "billing").alarm, AlarmLevel::Warning, 30'000);
        QCOMPARE(shown(desk, "auditor").severity(), Severity::Critical);
        QTRY_COMPARE(desk.listedGroups().mid(0, 2), QStringList({"auditor", "billing"}));

        const WallWindow wall(desk.connections);
        QCOMPARE(wall.text().title, "auditor");
        QCOMPARE(wall.text().verdict.severity, Severity::Critical);
        QCOMPARE(wall.text().rows.at(0).text, "billing");

        const auto *alarms =
            Responder(desk).open<AlarmList>(Qt::CTRL | Qt::Key_9)->findChild<QTreeWidget *>();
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
        Desk desk(stageStopped);
        for (const char *name : {"billing", "mail"}) {
            desk.window.chooseGroup(name);
            QTRY_VERIFY(Hand(desk.find<VerdictBanner>()).says(name));
        }
    }

    void theWallShowsTheDoubtsOfTheWindow()
    {
        Desk desk(stageStopped);
        desk.change([](drill::SimulatedCluster &cluster) {
            cluster.setBrokerHealth(2, drill::SimulatedCluster::BrokerHealth::Down);
        });
        desk.window.chooseGroup("billing");
        const WallWindow wall(desk.connections);
        QTRY_VERIFY(!wall.text().doubts.isEmpty());
        QCOMPARE(wall.text().title, "billing");
        QVERIFY(desk.banner("groupBanner").contains(wall.text().doubts.front()));
        QCOMPARE(wall.text().events.at(0).text, wall.text().doubts.front());
    }

    void anUnreadTopicIsDismissedInOneStepAndCountedAgainInAnother()
    {
        Desk desk([](drill::SimulatedCluster &cluster) {
            stageCalm(cluster);
            cluster.commit("mail", {"search", 0}, 0);
        });
        desk.window.chooseGroup("mail");
        const auto *verdict = desk.find<VerdictBanner>();
        QTRY_VERIFY(shown(desk, "mail").finding(FindingCode::UnreadTopic));
        QVERIFY(shown(desk, "mail").totals.backlog.sum > 40'000);

        Hand(desk.find<VerdictBanner>()).click("Dismiss the topic");
        QTRY_VERIFY_WITH_TIMEOUT(verdict->text().startsWith("Keeping up"), 30'000);
        QVERIFY(shown(desk, "mail").totals.backlog.sum < 1000);
        QVERIFY(desk.banner("groupBanner").contains("Topic search is dismissed."));

        Hand(&desk.window).click("Count it again");
        QTRY_VERIFY_WITH_TIMEOUT(shown(desk, "mail").finding(FindingCode::UnreadTopic), 30'000);

        // A dismissal ends by itself once the group commits there again.
        Hand(desk.find<VerdictBanner>()).click("Dismiss the topic");
        QTRY_VERIFY(desk.banner("groupBanner").contains("is dismissed"));
        desk.change([](drill::SimulatedCluster &cluster) {
            cluster.setConsumers("mail", {"mail", "search"}, {2, 1000, 1s});
        });
        QTRY_VERIFY_WITH_TIMEOUT(!desk.banner("groupBanner").contains("is dismissed"), 30'000);
    }

    void stoppingTheConsumersForASkipLeavesThePartitionStuck()
    {
        Desk desk(stageStuck);
        const Responder hand(desk);
        hand.declare("Poison");
        desk.change([](drill::SimulatedCluster &cluster) { cluster.setRunning("g", false); });
        desk.connections.current()->setSpeed(60);
        QTRY_VERIFY_WITH_TIMEOUT(shown(desk, "g").finding(FindingCode::NoConsumers), 30'000);
        desk.connections.current()->setSpeed(1);
        QTRY_VERIFY(hand.step("consumers").live->text.startsWith("No consumers"));
        QVERIFY(hand.step("poison").live->text.startsWith("P2: at offset 0"));
        QCOMPARE(hand.room().course().steps.at(*hand.room().course().next).item.id, "poison");
    }

    void theRecordsTabFollowsTheCommit()
    {
        Desk desk(stageStuck);
        Hand(desk.find<VerdictBanner>()).click("Inspect the records");
        const auto *status = desk.find<QLabel>("recordsStatus");
        QTRY_VERIFY(status->text().contains("The commit is at 0."));
        desk.change(
            [](drill::SimulatedCluster &cluster) { cluster.group("g").setStuck({"t", 2}, false); });
        QTRY_VERIFY_WITH_TIMEOUT(status->text().contains("The commit has moved past them"), 30'000);
    }
};

LAGWARDEN_SUITE(Contradictions);
#include "tst_contradictions.moc"
