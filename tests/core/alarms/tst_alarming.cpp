// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/core/alarms/alarmbench.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

class Alarming : public QObject
{
    Q_OBJECT

    /// Every cause that stood at any time while the drill was watched.
    static QStringList causesOver(Millis span, Rehearsal &drill, AlarmBench &bench)
    {
        QStringList causes;
        drill.watch(span, [&](const GroupLag &) {
            bench.board.judge(drill.latest(), [&bench](const QString &) { return &bench.runbook; });
            bench.board.tick(drill.latest().at);
            for (const auto &[group, alarm] : bench.board.alarms) {
                for (const auto &[cause, level] : alarm.causes)
                    causes << codeOf(cause);
            }
        });
        causes.removeDuplicates();
        return causes;
    }

private slots:
    void tiersAreThePlaybooks_data()
    {
        QTest::addColumn<qint64>("backlog");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<QString>("news");
        QTest::newRow("at the first of each") << 100'000LL << 60 << "";
        QTest::newRow("over a minute") << 10LL << 61 << "raised:notice";
        QTest::newRow("over 5 minutes") << 10LL << 301 << "raised:warning";
        QTest::newRow("over 15 minutes") << 10LL << 901 << "raised:critical";
        QTest::newRow("over 30 minutes") << 10LL << 1801 << "raised:emergency";
        QTest::newRow("over 100k") << 100'001LL << 1 << "raised:warning";
        QTest::newRow("over 500k") << 500'001LL << 1 << "raised:critical";
        QTest::newRow("over 1M") << 1'000'001LL << 1 << "raised:emergency";
        QTest::newRow("two causes, one alarm") << 600'000LL << 400 << "raised:critical";
    }
    void tiersAreThePlaybooks()
    {
        const QFETCH(qint64, backlog);
        const QFETCH(int, seconds);
        AlarmBench bench;
        QCOMPARE(bench.run(30s, groupBehind(backlog, seconds * 1s)), "");
        QTEST(bench.run(2min, groupBehind(backlog, seconds * 1s)), "news");
    }

    void spikeShorterThanTheHoldRaisesNothing()
    {
        AlarmBench bench;
        for (int spike = 0; spike < 10; ++spike) {
            QCOMPARE(bench.run(28s, groupBehind(2'000'000)), "");
            QCOMPARE(bench.run(2s, groupBehind(5)), "");
        }
    }

    void hoveringValueDoesNotFlap()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            AlarmBench bench("escalate_after = 'off'");
            QCOMPARE(bench.run(1min, groupBehind(101'000)), "raised:warning");
            for (int stretch = 0; stretch < 50; ++stretch)
                QCOMPARE(bench.run(random.bounded(2, 90) * 1s,
                                   groupBehind(random.bounded(81'000, 119'000))),
                         "");
            QCOMPARE(bench.run(30s, groupBehind(79'000)), "");
            QCOMPARE(bench.run(2s, groupBehind(79'000)), "cleared:warning");
        }
    }

    void unknownClearsNothing()
    {
        AlarmBench bench("escalate_after = 'off'");
        QCOMPARE(bench.run(1min, groupBehind(600'000)), "raised:critical");
        QCOMPARE(bench.run(10min, groupBehind(std::nullopt)), "");
        QCOMPARE(bench.run(1min, groupBehind(200'000)), "eased:warning");
    }

    void groupThatCannotBeReadIsAWarningUnlessItNeverCould()
    {
        GroupLag denied = groupBehind(std::nullopt);
        denied.fault = Fault::Denied;
        AlarmBench bench;
        QCOMPARE(bench.run(5min, denied), "");
        QCOMPARE(bench.run(2min, groupBehind(std::nullopt)), "raised:warning");
        QVERIFY(bench.news[0].alarm.cause() == AlarmCause::Unreadable);
        QCOMPARE(bench.run(1min, groupBehind(0)), "cleared:warning");
        QCOMPARE(bench.run(2min, denied), "raised:warning");
        QVERIFY(alarmNow(denied, AlarmRules().defaults(), nullptr).stands());
        denied.isNamed = true;
        QCOMPARE(AlarmBench().run(2min, denied), "raised:warning");
    }

    void topicThatLosesItsLastReaderIsNoRecovery()
    {
        AlarmBench bench;
        bench.run(1min, groupBehind(200'000));
        GroupLag rest = groupBehind(0);
        rest.partitions.push_back({.id = {"t", 1}, .backlog = 200'000, .topicLeft = true});
        QCOMPARE(bench.run(10min, rest), "");
        bench.board.obey({AlarmAction::Acknowledge, "g", "night shift"}, bench.now.utc);
        QCOMPARE(bench.run(1min, rest), "acknowledged:warning cleared:warning");
    }

    void worseningDoesNotPutTheEscalationOff()
    {
        AlarmBench bench;
        bench.run(10min, groupBehind(200'000));
        QCOMPARE(bench.run(6min, groupBehind(600'000)), "worsened:critical escalated:critical");
    }

    void lostContactIsOneAlarmAndLeavesTheOthersStanding()
    {
        AlarmBench bench;
        bench.run(1min, groupBehind(200'000));
        QCOMPARE(bench.run(1min, std::nullopt), "");
        QCOMPARE(bench.run(5min, std::nullopt), "raised:critical");
        QVERIFY(bench.news[0].alarm.cause() == AlarmCause::Contact);
        QCOMPARE(bench.run(2s, groupBehind(200'000)), "cleared:critical");
        QVERIFY(bench.board.alarms.at("g").stands());
    }

    void sleepOfTheLaptopIsNoLostContactAndNoHoldTime()
    {
        AlarmBench bench;
        bench.run(10s, groupBehind(200'000));
        bench.now = bench.now + 8h;
        QCOMPARE(bench.run(10s, std::nullopt), "");
        QCOMPARE(bench.run(20s, groupBehind(200'000)), "");
    }

    void escalatesThreeTimesUnlessAcknowledged()
    {
        AlarmBench bench;
        QCOMPARE(bench.run(15min, groupBehind(200'000)), "raised:warning");
        QCOMPARE(bench.run(3h, groupBehind(200'000)),
                 "escalated:warning escalated:warning escalated:warning");
        QCOMPARE(bench.run(1min, groupBehind(600'000)), "worsened:critical");
        bench.board.obey({AlarmAction::Acknowledge, "g", "night shift"}, bench.now.utc);
        QCOMPARE(bench.run(1h, groupBehind(600'000)), "acknowledged:critical");
        QCOMPARE(bench.run(1min, groupBehind(2'000'000)), "worsened:emergency");
        QVERIFY(bench.board.alarms.at("g").wantsAttention());
    }

    void shelfSilencesUntilItsTimeEvenAcrossAClearing()
    {
        AlarmBench bench;
        bench.run(1min, groupBehind(200'000));
        bench.board.obey({AlarmAction::Shelve, "g", "night shift", bench.now.utc + 1h},
                         bench.now.utc);
        QCOMPARE(bench.run(5min, groupBehind(0)), "shelved:warning cleared:warning");
        QCOMPARE(bench.run(54min, groupBehind(2'000'000)), "raised:emergency");
        QVERIFY(!bench.news[0].isAnnounced());
        QCOMPARE(bench.run(2min, groupBehind(2'000'000)), "unshelved:emergency");
        QVERIFY(bench.news[0].isAnnounced());
    }

    void firstMatchingPatternAppliesAndMutingEndsAnAlarm()
    {
        AlarmBench bench("[[group]]\npattern = 'Bill*'\nbacklog_warning = 10\n[[group]]\npattern = "
                         "'b*'\nmuted = true");
        const std::vector groups{groupBehind(50, 0s, "billing"), groupBehind(900'000, 0s, "batch"),
                                 groupBehind(50, 0s, "mail")};
        QCOMPARE(bench.run(1min, groups), "raised:warning");
        QCOMPARE(bench.news[0].alarm.group, "billing");
        bench.setRules("[[group]]\npattern = '*'\nmuted = true");
        QCOMPARE(bench.run(2s, groups), "cleared:warning");
        QCOMPARE(bench.news[0].ending, AlarmChange::Muted);
    }

    void groupThatIsBrieflyUnlistedKeepsItsAlarm()
    {
        AlarmBench bench;
        bench.run(1min, groupBehind(200'000));
        QCOMPARE(bench.run(50s, std::vector<GroupLag>()), "");
        QCOMPARE(bench.run(2s, groupBehind(200'000)), "");
        QCOMPARE(bench.run(70s, std::vector<GroupLag>()), "cleared:warning");
        QCOMPARE(bench.news[0].ending, AlarmChange::Gone);
    }

    void runbooksSlaComesBeforeTheRules()
    {
        AlarmBench bench("sla = '1h'");
        bench.runbook.delaySla = 20s;
        QCOMPARE(bench.run(1min, groupBehind(10, 25s)), "raised:critical");
        QVERIFY(bench.news[0].alarm.cause() == AlarmCause::Sla);
    }

    void healthyGroupRaisesNothing_data()
    {
        QTest::addColumn<int>("commitSeconds");
        QTest::addColumn<bool>("joins");
        QTest::newRow("usual") << 5 << true;
        QTest::newRow("commits each minute") << 60 << true;
        QTest::newRow("checkpoints every 3 minutes") << 180 << false;
    }
    void healthyGroupRaisesNothing()
    {
        const QFETCH(int, commitSeconds);
        const QFETCH(bool, joins);
        Rehearsal drill({.noise = 0.1});
        drill.stage(
            6, 1500,
            {.members = 3, .rateEach = 1000, .commitInterval = commitSeconds * 1s, .joins = joins});
        AlarmBench bench;
        QCOMPARE(causesOver(30min, drill, bench), QStringList());
    }

    void warnsEarlyOfAGroupThatSlowsAndClearsWhenItHasCaughtUp()
    {
        Rehearsal drill;
        drill.stage(4, 100, {2, 100});
        AlarmBench bench("age_notice = 'off'");
        QStringList causes = causesOver(3min, drill, bench);
        for (int minute = 0; minute < 9; ++minute) {
            drill.cluster().group("g").setRateEach(45 - 3 * minute);
            causes += causesOver(1min, drill, bench);
        }
        QVERIFY2(causes.contains("slowing") && causes.contains("growing"),
                 qPrintable(causes.join(' ')));
        QVERIFY(!causes.contains("backlog") && !causes.contains("age"));
        drill.cluster().group("g").setRateEach(500);
        causesOver(5min, drill, bench);
        QVERIFY(bench.board.alarms.empty());
    }

    void warnsBeforeRecordsExpireAndWhenTheyHave()
    {
        Rehearsal drill;
        drill.stage(2, 10, {1, 100});
        drill.cluster().setRetention("t", 40min);
        AlarmBench bench;
        QCOMPARE(causesOver(2min, drill, bench), QStringList());
        drill.cluster().setRunning("g", false);
        QVERIFY(!causesOver(9min, drill, bench).contains("expiry"));
        const QStringList before = causesOver(3min, drill, bench);
        QVERIFY(before.contains("expiry") && !before.contains("lost"));
        QVERIFY(causesOver(40min, drill, bench).contains("lost"));
    }

    void backlogThatCannotBeDrainedInTimeIsCritical()
    {
        Rehearsal drill;
        drill.stage(2, 100, {2, 100});
        AlarmBench bench("recovery_target = '2m'");
        bench.runbook.consumerRate = 100;
        causesOver(2min, drill, bench);
        drill.cluster().setRunning("g", false);
        // Two partitions read 200 a second, of which 100 are spare: 12,000 records in two minutes.
        QVERIFY(!causesOver(140s, drill, bench).contains("tolerable"));
        QVERIFY(causesOver(20s, drill, bench).contains("tolerable"));
    }
};

LAGWARDEN_SUITE(Alarming);
#include "tst_alarming.moc"
