// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

#include <QRegularExpression>

using namespace lagwarden;
using namespace lagwarden::testing;

class Causes : public QObject
{
    Q_OBJECT

private slots:
    void consumersThatComeBackAreRecoveringAtOnce()
    {
        Rehearsal drill;
        drill.stage(6, 300, {3, 200});
        drill.watch(1min);
        drill.cluster().setMembers("g", 0);
        QCOMPARE(verdictOf(drill.watch(1min)), "no-consumers");
        drill.cluster().setMembers("g", 3);
        QCOMPARE(verdictsOver(drill, 3min), "recovering healthy");
    }

    void consumersThatComeBackAndHangAreStalled()
    {
        Rehearsal drill;
        drill.stage(6, 300, {3, 200});
        drill.watch(1min);
        drill.cluster().setMembers("g", 0);
        drill.watch(1min);
        drill.cluster().setConsumers("g", {"t"}, {3, 0});
        QCOMPARE(verdictOf(drill.watch(1min)), "stalled");
    }

    void aSlowdownStandsWhileCommitsGrowRarer()
    {
        Rehearsal drill;
        drill.stage(6, 150, {3, 200});
        drill.watch(2min);
        drill.cluster().setConsumers("g", {"t"}, {3, 10, 50s});
        drill.watch(100s);
        QCOMPARE(verdictsOver(drill, 20min), "consumer-slowdown");
    }

    void anEvictionLoopGetsABatchSizeThatFits()
    {
        Rehearsal drill;
        drill.stage(6, 300, {3, 200});
        drill.watch(1min);
        drill.cluster().group("g").setOverrun(5min, 500s);
        QCOMPARE(verdictOf(drill.watch(6min)), "no-consumers");
        QVERIFY(drill.group().findings.front().evidence.contains("max.poll.interval.ms of 5 min"));
        drill.watch(4min);
        QCOMPARE(verdictsOver(drill, 30min), "poll-timeout-loop");
        QVERIFY(drill.group().findings.front().evidence.endsWith("from the default 500 to 125."));
        drill.cluster().group("g").setOverrun(0s, 0s);
        QCOMPARE(verdictOf(drill.watch(1min)), "recovering");
    }

    void restartingAStalledGroupIsNoEvictionLoop()
    {
        Rehearsal drill;
        drill.stage(6, 300, {3, 200});
        drill.watch(1min);
        drill.cluster().group("g").setRateEach(0);
        drill.watch(7min);
        for (const int members : {2, 3, 2, 3}) {
            drill.cluster().setMembers("g", members);
            QVERIFY(!verdictsOver(drill, 20s).contains("poll-timeout-loop"));
        }
        QCOMPARE(verdictsOver(drill, 2min), "stalled");
    }

    void aStormAmongRareCommitsIsNoCrashLoop()
    {
        Rehearsal drill;
        drill.stage(6, 300, {3, 400, 2min});
        drill.watch(10min);
        drill.cluster().group("g").setChurn(7s);
        drill.watch(1min);
        QCOMPARE(verdictsOver(drill, 10min), "rebalance-storm");
    }

    void aRewindEndsAfterItsRecordsAreReadAgain()
    {
        Rehearsal drill;
        drill.stage(2, 100, {1, 200});
        drill.watch(5min);
        drill.cluster().group("g").rewind(100); // Two seconds' worth, as after a rebalance.
        QCOMPARE(verdictsOver(drill, 1min), "healthy");
        drill.cluster().group("g").rewind(10'000);
        // A second's reading lies between the rewind and the poll that sees it.
        QCOMPARE(drill.watch(4s).findings.front().summary,
                 "Rewound: 19,800 offsets are being read again");
        QCOMPARE(verdictsOver(drill, 10min), "rewind healthy");
    }

    void aTopicThatPausesAsARuleIsSpared()
    {
        Rehearsal drill;
        drill.stage(2, 0, {1, 2000});
        drill.cluster().append({"t", 0}, 1);
        drill.watch(5min);
        for (int run = 0; run < 4; ++run) {
            drill.cluster().setProduceRate("t", 100);
            drill.watch(1min);
            drill.cluster().setProduceRate("t", 0);
            QCOMPARE(verdictsOver(drill, 5min), "healthy");
        }
        QCOMPARE(verdictOf(drill.watch(10min)), "producer-stopped");
        QCOMPARE(drill.group().condition, Condition::Idle);
        drill.cluster().setProduceRate("t", 100);
        QCOMPARE(verdictOf(drill.watch(30s)), "healthy");
    }

    void aCoordinatorThatMovesIsNoTrouble()
    {
        Rehearsal drill;
        drill.stage(2, 100, {1, 2000});
        drill.watch(1min);
        drill.cluster().group("g").setCoordinatorUp(false);
        QCOMPARE(verdictsOver(drill, 10s), "none");
        QCOMPARE(verdictOf(drill.watch(10s)), "coordinator-trouble");
    }

    void groupsThatSlowDownTogetherAreOneFinding()
    {
        Rehearsal drill(*drill::loadScenario("shared-slowdown"));
        drill.watch(2s);
        QCOMPARE(drill.latest().findings.size(), 1U);
        const ClusterFinding &shared = drill.latest().findings.front();
        QCOMPARE(shared.groups,
                 QStringList({"inventory-sync", "order-events-consumer", "payments-ledger"}));
        QVERIFY2(shared.summary.contains(
                     QRegularExpression("^Since 23:5[56] UTC, 3 groups read at 2[3-7]% of their "
                                        "usual speed; input is unchanged$")),
                 qPrintable(shared.summary));
    }

    void groupsThatFailApartShareNothingButThoseOnOneSurgingTopicDo()
    {
        Rehearsal drill;
        for (const QString name : {"a", "b", "c"}) {
            drill.cluster().setPartitions(name, 2);
            drill.cluster().setProduceRate(name, 100);
            drill.cluster().setConsumers(name, {name}, {1, 200});
        }
        drill.stage(4, 100, {1, 200});
        drill.cluster().setConsumers("h", {"t"}, {1, 200});
        for (const QString name : {"a", "b", "c"}) {
            drill.watch(5min);
            drill.cluster().setMembers(name, 0);
        }
        drill.watch(1min);
        QVERIFY(drill.latest().findings.empty());
        drill.cluster().setProduceRate("t", 600);
        drill.watch(2min);
        QCOMPARE(drill.latest().findings.at(0).code, "shared-surge");
        QCOMPARE(drill.latest().findings.at(0).evidence, "They are g, h. All read t.");
    }
};

LAGWARDEN_SUITE(Causes);

#include "tst_causes.moc"
