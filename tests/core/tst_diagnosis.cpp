// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/workspace/target.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

class Diagnosis : public QObject
{
    Q_OBJECT

private slots:
    void everyFindingHasADrillThatOpensOnIt_data()
    {
        QTest::addColumn<QString>("code");
        for (const FindingKind &kind : findingTable) {
            if (kind.code != FindingCode::Measuring)
                QTest::newRow(kind.id) << kind.id;
        }
    }

    void everyFindingHasADrillThatOpensOnIt()
    {
        QFETCH(QString, code);
        Rehearsal drill(*drill::loadScenario(code), {.findsCauses = true});
        const GroupLag &staged = drill.watch(2s);
        QCOMPARE(verdictOf(staged), code);
        QVERIFY(!staged.findings.front().evidence.isEmpty());
        QCOMPARE(nextStepFor(staged.findings.front().code).isEmpty(), code == "healthy");
        QCOMPARE(staged.findings.front().partitions.empty(), code == "healthy");
    }

    void aWholeIncidentHasOneVerdictForEachStage()
    {
        Rehearsal drill({.noise = 0.3});
        drill.stage(12, 1200, {4, 500, 1s});
        drill.skip(5min);
        QCOMPARE(verdictOf(drill.watch(3min)), "healthy");
        drill.cluster().setProduceRate("t", 3000);
        QCOMPARE(verdictsOver(drill, 10min), "healthy producer-surge");
        QVERIFY(!drill.group().findings.front().evidence.contains("not ruled out"));
        drill.cluster().setConsumers("g", {"t"}, {12, 500, 1s});
        QCOMPARE(verdictsOver(drill, 10min), "producer-surge recovering healthy");
    }

    void aRestartOfAFewSecondsRaisesNothing()
    {
        Rehearsal drill;
        drill.stage(4, 400, {2, 2000, 1s});
        drill.watch(1min);
        drill.cluster().setConsumers("g", {"t"}, {0});
        QCOMPARE(verdictsOver(drill, 4s), "healthy");
        drill.cluster().setConsumers("g", {"t"}, {2, 2000, 1s});
        QCOMPARE(verdictsOver(drill, 1min), "healthy");
    }

    void scalingOutInStepsIsNoStorm()
    {
        Rehearsal drill;
        drill.stage(24, 400, {2, 2000, 1s});
        drill.watch(1min);
        for (int members = 3; members < 12; ++members) {
            drill.cluster().setConsumers("g", {"t"}, {members, 2000, 1s});
            QCOMPARE(verdictsOver(drill, 20s), "healthy");
        }
    }

    void tenMinuteCheckpointsAreMeasuredAndThenHealthy()
    {
        Rehearsal drill({.noise = 0.2});
        drill.stage(8, 5000, {4, 3000, 10min, GroupProtocol::Classic, false});
        drill.skip(31min);
        QCOMPARE(verdictsOver(drill, 1h), "measuring healthy");
        drill.cluster().group("g").setRateEach(0);
        QCOMPARE(verdictsOver(drill, 30min), "healthy commits-stopped");
    }

    void oneOffsetOnEachIdlePartitionIsHealthyAndFiveRecordsAreNot()
    {
        Rehearsal drill;
        drill.stage(40, 0, {2, 0, 1s});
        for (int partition = 0; partition < 40; ++partition) {
            drill.cluster().append({"t", partition}, 100);
            drill.cluster().commit("g", {"t", partition}, 99);
        }
        QCOMPARE(verdictsOver(drill, 20min), "healthy");
        drill.cluster().append({"t", 0}, 4);
        QCOMPARE(verdictOf(drill.watch(2min)), "stalled");
        QCOMPARE(drill.group().severity(), Severity::Warning);
    }

    void aRecordAfterALongQuietSpellIsNoStall()
    {
        Rehearsal drill;
        drill.stage(2, 0, {1, 1000, 5s});
        for (int burst = 0; burst < 5; ++burst) {
            drill.cluster().append({"t", 0}, 500);
            QVERIFY(!verdictsOver(drill, 10min).contains("stalled"));
        }
        QCOMPARE(verdictOf(drill.group()), "healthy");
    }

    void aBurstAtLaunchIsRecoveringAsSoonAsASpeedIsKnown()
    {
        Rehearsal drill;
        drill.stage(1, 200, {1, 0, 1s});
        drill.skip(1s);
        drill.watch(2s);
        drill.cluster().append({"t", 0}, 30'000);
        drill.cluster().group("g").setRateEach(500);
        QCOMPARE(verdictOf(drill.watch(2s)), "healthy");
        QCOMPARE(verdictOf(drill.watch(10s)), "recovering");
        QVERIFY(drill.group().totals.in.sum > 1000);
        const QString evidence = drill.group().findings.front().evidence;
        QVERIFY2(evidence.endsWith("500/s are read and 200/s arrive."), qPrintable(evidence));
    }

    void aSlowConsumerIsFoundThoughItsLagFallsAtEachCommit()
    {
        Rehearsal drill;
        drill.stage(4, 1000, {2, 400, 5s});
        QCOMPARE(verdictOf(drill.watch(1min)), "falling-behind");
        QVERIFY(drill.group().findings.front().evidence.contains("may be a surge or a slowdown"));
    }

    void stuckPartitionsAreNamedWithTheirOwnersAndNeverDrain()
    {
        Rehearsal drill;
        drill.stage(12, 1200, {3, 2000, 1s});
        drill.watch(30s);
        drill.cluster().group("g").setStuck({"t", 5}, true);
        drill.cluster().group("g").setStuck({"t", 6}, true);
        const GroupLag &group = drill.watch(30s);
        QCOMPARE(verdictOf(group), "stuck-partition");
        QCOMPARE(partitionsText(group, group.findings.front().partitions), "P5, P6");
        QCOMPARE(group.findings.front().members, QStringList{"g-2"});
        QCOMPARE(group.drain.drains, false);
    }

    void aSurgeBeforeWatchingIsFoundFromTimestamps()
    {
        Rehearsal drill({.noise = 0.1});
        drill.stage(6, 1000, {3, 500, 1s});
        drill.skip(1h);
        drill.cluster().setProduceRate("t", 3000);
        drill.skip(20min);
        const RateSpans rebuilt = drill.watch(2s).topics.at(0).rebuilt;
        QVERIFY(rebuilt);
        COMPARE_WITHIN(rebuilt->front().rate, 1000, 0.05);
        COMPARE_WITHIN(rebuilt->back().rate, 3000, 0.2);
        QCOMPARE(verdictOf(drill.watch(14s)), "producer-surge");
        COMPARE_WITHIN(drill.group().topics.at(0).baseline->rate, 1000, 0.15);
        QVERIFY(drill.group().findings.front().evidence.contains("may also have slowed down"));
    }

    void aJumpStaysUntilItIsAcknowledged()
    {
        Rehearsal drill;
        drill.stage(2, 2000, {1, 500, 1s});
        drill.watch(5min);
        const Instant before = drill.latest().at;
        drill.cluster().setProduceRate("t", 100);
        drill.cluster().commitAllAtEnd("g");
        QCOMPARE(verdictsOver(drill, 10min), "offset-jump");
        drill.sweepScope.acknowledged["g"] = before.steady;
        QCOMPARE(verdictOf(drill.watch(2s)), "offset-jump");
        drill.sweepScope.acknowledged["g"] = drill.latest().at.steady;
        QCOMPARE(verdictsOver(drill, 1min), "healthy");
    }

    void aLargeCheckpointJustAfterWatchingBeganIsNoJump()
    {
        Rehearsal drill;
        drill.stage(1, 5000, {1, 9000, 10min, GroupProtocol::Classic, false});
        drill.skip(20min);
        const auto committed = [&drill] {
            return drill.cluster().snapshot({}, {}).groups.at("g").commits.begin()->second.offset;
        };
        for (const auto before = committed(); committed() == before;)
            drill.skip(1s);
        drill.skip(10min - 7s);
        QVERIFY(!verdictsOver(drill, 1min).contains("offset-jump"));
        QVERIFY(drill.group().commitInterval);
    }

    void catchingUpQuicklyAfterAStallIsNoJump()
    {
        Rehearsal drill;
        drill.stage(2, 200, {1, 50'000, 1s});
        drill.watch(1min);
        drill.cluster().group("g").setRateEach(0);
        QCOMPARE(verdictOf(drill.watch(5min)), "stalled");
        drill.cluster().group("g").setRateEach(50'000);
        QCOMPARE(verdictsOver(drill, 1min), "stalled healthy");
    }

    void aReaderRepairedInMidIncidentIsNoJump()
    {
        Rehearsal drill;
        drill.stage(1, 500, {1, 20, 1s});
        drill.skip(10min);
        drill.watch(1min);
        drill.cluster().group("g").setRateEach(5000);
        QVERIFY(!verdictsOver(drill, 3min).contains("offset-jump"));
        QCOMPARE(verdictOf(drill.group()), "healthy");
    }

    void aSlowedReaderThatResetsItselfHasStillLostData()
    {
        Rehearsal drill;
        drill.stage(1, 500, {1, 1000, 1s});
        drill.watch(1min);
        drill.cluster().group("g").setRateEach(50);
        drill.watch(2min);
        drill.cluster().deleteRecordsBefore({"t", 0}, 80'000);
        QCOMPARE(drill.watch(2s).totals.lost, 0);
        QCOMPARE(verdictOf(drill.group()), "data-loss");
    }

    void aTransactionIsFoundBehindAnUnreadMarker()
    {
        Rehearsal drill({}, {.readsRecords = false});
        drill.stage(1, 0, {1, 0, 1s});
        drill.cluster().append({"t", 0}, 100);
        drill.cluster().commit("g", {"t", 0}, 99);
        drill.cluster().setTransactionOpen({"t", 0}, true);
        drill.cluster().setProduceRate("t", 100);
        QCOMPARE(verdictOf(drill.watch(40s)), "open-transaction");
    }

    void rebuiltRatesAllowForSkewAndEmptiedPartitions()
    {
        Rehearsal drill;
        drill.stage(64, 0, {2, 100, 1s});
        for (int partition = 1; partition < 64; ++partition)
            drill.cluster().setProduceRate({"t", partition}, partition % 2 == 0 ? 10 : 40);
        drill.cluster().append({"t", 0}, 5);
        drill.cluster().deleteRecordsBefore({"t", 0}, 5);
        drill.skip(1h);
        const GroupLag &group = drill.watch(30s);
        COMPARE_WITHIN(group.topics.at(0).rebuilt->at(1).rate, 1590, 0.02);
        QCOMPARE(verdictOf(group), "falling-behind");
    }

    void lostDataOutlastsTheConsumersOwnReset()
    {
        Rehearsal drill;
        drill.stage(1, 0, {1, 0, 1s});
        drill.cluster().append({"t", 0}, 1000);
        drill.cluster().commit("g", {"t", 0}, 100);
        drill.cluster().deleteRecordsBefore({"t", 0}, 400);
        QCOMPARE(drill.watch(2s).findings.front().summary,
                 "Data lost: 300 offsets were deleted unread");
        drill.sweepScope.acknowledged["g"] = drill.latest().at.steady;
        QCOMPARE(verdictOf(drill.watch(2s)), "data-loss");
        drill.cluster().group("g").setRateEach(1000);
        QCOMPARE(verdictsOver(drill, 1min), "data-loss");
        QVERIFY(drill.group().findings.front().evidence.startsWith("P0 offsets 100–399"));
        drill.sweepScope.acknowledged["g"] = drill.latest().at.steady;
        QCOMPARE(verdictOf(drill.watch(2s)), "healthy");
    }

    void aRetentionRiskGoesFirstOnlyWhenNear()
    {
        Rehearsal drill;
        drill.stage(2, 200, {1, 1000, 1s});
        drill.cluster().setRetention("t", 1h);
        drill.watch(1min);
        drill.cluster().setConsumers("g", {"t"}, {0});
        QCOMPARE(verdictOf(drill.watch(20min)), "no-consumers");
        QCOMPARE(drill.group().findings.back().code, FindingCode::RetentionRisk);
        QCOMPARE(verdictOf(drill.watch(15min)), "retention-risk");
        QCOMPARE(drill.group().findings.back().code, FindingCode::NoConsumers);
    }

    void aDrillIsTheSameEveryTime()
    {
        Rehearsal first(*drill::loadScenario("hot-partition"));
        Rehearsal second(*drill::loadScenario("hot-partition"));
        QCOMPARE(first.watch(10s).totals.backlog.sum, second.watch(10s).totals.backlog.sum);
    }
};

LAGWARDEN_SUITE(Diagnosis);
#include "tst_diagnosis.moc"
