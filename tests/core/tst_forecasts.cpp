// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/diagnosis/lossforecast.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

PartitionArrivals bookEndingAt(qint64 end, Instant at = newYear)
{
    PartitionArrivals arrivals;
    arrivals.noteLog({.end = Reading{end, at}});
    return arrivals;
}

} // namespace

class Forecasts : public QObject
{
    Q_OBJECT

private slots:
    void skewMakesThePlainFormulaTooHopeful()
    {
        Rehearsal drill;
        drill.stage(4, 0, {4, 100, 1s});
        for (int partition = 0; partition < 4; ++partition)
            drill.cluster().append({"t", partition}, partition == 2 ? 900'000 : 33'333);
        const GroupLag &group = drill.watch(20s);
        const double plain = double(group.totals.backlog.sum) / group.totals.out.sum;
        COMPARE_WITHIN(toSeconds(group.drain.expected), 9000 - 20, 0.01);
        COMPARE_WITHIN(toSeconds(group.drain.expected) / plain, 3.6, 0.01);
        QCOMPARE(group.drain.slowest, 2);
        QVERIFY(group.drain.soonest < group.drain.expected
                && group.drain.expected < group.drain.latest);
    }

    void theRealDrainLiesWithinTheRange()
    {
        for (quint64 seed = 1; seed <= 12; ++seed) {
            Rehearsal drill({.seed = seed, .noise = 0.1});
            const int members = 1 + int(seed % 4);
            drill.stage(8, 400, {members, 1400.0 / members, 1s * (1 + seed % 3)});
            for (int partition = 0; partition < 8; ++partition)
                drill.cluster().append({"t", partition},
                                       10'000 + 7919 * qint64(seed * partition % 5));
            const Drain drain = drill.watch(30s).drain;
            QCOMPARE(drain.drains, true);
            Millis real{};
            for (; drill.group().totals.backlog.sum > 1200 && real < 1h; real += 2s)
                drill.watch(2s);
            QVERIFY2(real >= drain.soonest - 4s && real <= drain.latest + 4s,
                     qPrintable(QString::number(seed)));
        }
    }

    void oneMemberThatLosesGroundMeansNotDraining()
    {
        Rehearsal drill;
        drill.stage(2, 200, {2, 1000, 1s});
        drill.cluster().append({"t", 0}, 1'000'000);
        drill.cluster().group("g").setMemberSpeed(1, 0.05);
        const GroupLag &group = drill.watch(1min);
        QVERIFY(group.totals.growth() < 0);
        QCOMPARE(drainText(group), "not draining");
        QCOMPARE(group.drain.slowest, 1);
    }

    void anUnreadablePartitionLeavesTheDrainUnknown()
    {
        Rehearsal drill;
        drill.stage(3, 30, {3, 100, 1s});
        drill.cluster().append({"t", 0}, 100'000);
        QCOMPARE(drill.watch(30s).drain.drains, true);
        drill.cluster().setBrokerHealth(2, drill::SimulatedCluster::BrokerHealth::Down);
        QVERIFY(!drill.watch(2s).drain.drains);
    }

    void aCaughtUpConsumersRateIsALowerBound()
    {
        Rehearsal drill;
        drill.stage(2, 200, {2, 500, 1s});
        QVERIFY(drill.watch(1min).capacity.isLowerBound);
        COMPARE_WITHIN(*drill.group().capacity.perMember, 100, 0.02);
        drill.cluster().setProduceRate("t", 3000);
        QVERIFY(!drill.watch(2min).capacity.isLowerBound);
        COMPARE_WITHIN(*drill.group().capacity.perMember, 500, 0.02);
    }

    void lossComesSoonAfterItsForecastAndNeverBefore()
    {
        for (const double rateEach : {0.0, 100.0, 300.0}) {
            Rehearsal drill({.noise = 0.1});
            drill.stage(4, 1000, {2, 800, 1s});
            drill.cluster().setRetention("t", 10min);
            drill.skip(15min);
            drill.cluster().group("g").setRateEach(rateEach);
            drill.skip(2min);
            const Loss loss = drill.watch(1min).loss;
            QVERIFY(loss.atThisRate && loss.ifStopped <= loss.atThisRate);
            COMPARE_WITHIN(toSeconds(*loss.ifStopped), 600 - 180 * (1 - rateEach / 500), 0.03);
            Millis real{};
            for (; !drill.group().finding(FindingCode::DataLoss) && real < 1h; real += 2s)
                drill.watch(2s);
            QVERIFY(*loss.atThisRate <= real && real < 1h);
            QVERIFY(*loss.atThisRate >= real * 8 / 10 - 30s);
        }
    }

    void aCommitThatRunsABatchAheadIsNoChangeOfSpeed()
    {
        Assessor assessor;
        int second = 0;
        int committed = 0;
        // 15 records a second arrive. Returns the forecast at the commit that ends the wait.
        const auto commitAfter = [&](int seconds, int offset) {
            Drain drain;
            for (const int end = second + seconds; second < end;) {
                second += 2;
                committed = second < end ? committed : offset;
                Snapshot snapshot =
                    snapshotOf(newYear + second * 1s, {{0, committed, 5000 + 15 * second}});
                Group &group = snapshot.groups["g"];
                group.state = GroupState::Stable;
                group.protocol = GroupProtocol::Consumer;
                group.members = {{.id = "m", .assignment = {{"t", 0}}}};
                drain = assessor.assess(snapshot, 2s).groups.at(0).drain;
            }
            return drain;
        };
        for (int batch = 1; batch <= 10; ++batch) {
            const Drain drain = commitAfter(20, 500 * batch + (batch == 6 ? 300 : 0));
            if (batch > 6) {
                QCOMPARE(drain.drains, true);
                COMPARE_WITHIN(toSeconds(drain.expected), 500 - second, 0.15);
            }
        }
        commitAfter(44, 5500);
        QCOMPARE(commitAfter(44, 6000).drains, false); // A real slowdown still shows.
    }

    void aLossIsToldBeforeTheVerdictHasSettled()
    {
        Rehearsal drill;
        drill.stage(1, 200, {1, 400, 1s});
        drill.cluster().setRetention("t", 1min);
        drill.watch(20s);
        drill.cluster().group("g").setRateEach(60);
        const GroupLag &group = drill.watch(12s);
        QCOMPARE(verdictOf(group), "healthy");
        QVERIFY(!group.drain.drains && group.loss.atThisRate);
    }

    void aPartitionThatLosesGroundUntilItsMemberDrainsIsNotAtRisk()
    {
        Rehearsal drill;
        drill.stage(2, 0, {1, 500, 1s});
        drill.cluster().setRetention("t", 1h);
        drill.cluster().setProduceRate({"t", 0}, 300);
        for (const int partition : {0, 1})
            drill.cluster().append({"t", partition}, 50'000);
        QCOMPARE(verdictOf(drill.watch(1min)), "recovering");
        QVERIFY(!drill.group().loss.atThisRate);
    }

    void aGroupThatGainsOnTheTotalCanStillMeetRetentionInAnOldBurst()
    {
        // 100,000 records came within ten seconds, 50 minutes ago, and little since.
        const Millis now = newYear.utc;
        const std::vector<Mark> stamps{{0, now - 3000s}, {100'000, now - 2990s}, {103'000, now}};
        COMPARE_WITHIN(toSeconds(*timeUntilExpiry(stamps, now, 1h, 1, 100)), 606, 0.01);
        QVERIFY(!timeUntilExpiry(stamps, now, 1h, 1, 200));
        QCOMPARE(timeUntilExpiry(stamps, now, 1h, 1, 0), 600s);
        QCOMPARE(timeUntilExpiry(stamps, now, 10min, 1, 1e6), 0s);
    }

    void theFirstPollGivesAnAgeOfHours()
    {
        for (const bool readsRecords : {true, false}) {
            Rehearsal drill({}, {.readsRecords = readsRecords});
            drill.stage(2, 50, {1, 1000, 1s});
            drill.skip(30h);
            drill.cluster().setConsumers("g", {"t"}, {0});
            drill.cluster().setProduceRate("t", 900);
            drill.skip(2h);
            const Age age = drill.watch(2s).totals.oldest;
            COMPARE_WITHIN(toSeconds(age.value.value_or(0s)), 7200, readsRecords ? 0.001 : 0.05);
            QCOMPARE(age.isEstimate(), !readsRecords);
            QCOMPARE(drill.group().backlogBytes().has_value(), readsRecords);
        }
    }

    void aRewindFarBeyondWhatWasWatchedIsNotExtrapolated()
    {
        PartitionArrivals arrivals = bookEndingAt(1'000'000'000);
        arrivals.noteLog({.end = Reading{1'000'000'010, newYear + 2s}});
        QVERIFY(!arrivals.ageAt(0, 1'000'000'010, newYear.utc + 2s).value);
    }

    void missingAndWrongTimestampsGiveTheTimeWatchedAsABound()
    {
        const Millis now = newYear.utc;
        for (const std::optional<Millis> stamp :
             std::vector<std::optional<Millis>>{std::nullopt, 0ms, now / 1000, now + 2h}) {
            PartitionArrivals arrivals = bookEndingAt(500);
            arrivals.noteHead(100, {Head::Kind::Record, 100, stamp, now});
            const Age age = arrivals.ageAt(100, 500, now + 5min);
            QCOMPARE(age.value, 5min);
            QCOMPARE(age.doubt, stamp ? Age::Doubt::WrongTimestamp : Age::Doubt::NoTimestamp);
        }
    }

    void aRecordSeenToArriveIsNotDatedByAnOldEventTime()
    {
        PartitionArrivals arrivals = bookEndingAt(100);
        arrivals.noteLog({.end = Reading{200, newYear + 2s}});
        const Millis now = newYear.utc + 60s;
        arrivals.noteHead(150, {Head::Kind::Record, 150, now - 48h, now});
        QCOMPARE(arrivals.ageAt(150, 200, now).value, 59s);
        QVERIFY(arrivals.ageAt(150, 200, now).isEstimate());
        QCOMPARE(arrivals.datingOf(150, 200, now)->first.time, now - 48h);
    }

    void aTimelineStaysSmallAndKeepsRecentDetail()
    {
        LogGrowth timeline(28);
        for (int second = 0; second <= 86'400; second += 2)
            timeline.add({qint64(second) * 10, second * 1s});
        QVERIFY(timeline.marks().size() < 32);
        for (const int age : {20, 600, 20'000}) {
            const Bracket bracket = timeline.around(qint64(86'400 - age) * 10);
            QVERIFY(toSeconds(bracket.after->time - bracket.before->time) <= age);
        }
    }
};

LAGWARDEN_SUITE(Forecasts);
#include "tst_forecasts.moc"
