// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/gauges.h"
#include "core/incident/timeline.h"
#include "core/store/rebuilthistory.h"
#include "tests/core/past/loggeddrill.h"
#include "tests/support/rehearsal.h"
#include "tests/support/suites.h"

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

bool beganAt(const GroupLag &group, Millis onset)
{
    const Finding &verdict = group.findings.front();
    return !verdict.isSinceEstimate && std::chrono::abs(*verdict.since - onset) <= 15s;
}

QString labelsOf(const Events &events)
{
    QStringList labels;
    for (const TimelineEntry &entry : timelineOf(events))
        labels << entry.label;
    return labels.join(", ");
}

} // namespace

class Rebuilding : public QObject
{
    Q_OBJECT

private slots:
    void aFaultFromBeforeLaunchIsNamedAndDatedAtTheFirstPoll_data()
    {
        using Harm = std::function<void(drill::SimulatedCluster &)>;
        QTest::addColumn<Harm>("harm");
        const auto row = [](const char *code, const Harm &harm) { QTest::newRow(code) << harm; };
        row("consumer-slowdown", [](auto &cluster) { cluster.group("g").setRateEach(25); });
        row("slow-member", [](auto &cluster) { cluster.group("g").setMemberSpeed(0, 0.1); });
        row("producer-surge", [](auto &cluster) { cluster.setProduceRate("t", 1500); });
        row("producer-stopped", [](auto &cluster) { cluster.setProduceRate("t", 0); });
        row("stalled", [](auto &cluster) { cluster.group("g").setRateEach(0); });
        row("stuck-partition", [](auto &cluster) { cluster.group("g").setStuck({"t", 1}, true); });
        row("no-consumers", [](auto &cluster) { cluster.setMembers("g", 0); });
        row("rewind", [](auto &cluster) { cluster.group("g").rewind(50'000); });
        row("rebalance-storm", [](auto &cluster) { cluster.group("g").setChurn(10s); });
        row("poll-timeout-loop", [](auto &cluster) { cluster.group("g").setOverrun(30s, 50s); });
    }

    void aFaultFromBeforeLaunchIsNamedAndDatedAtTheFirstPoll()
    {
        const QFETCH(std::function<void(drill::SimulatedCluster &)>, harm);
        LoggedDrill drill;
        drill.pass(70min);
        const Millis onset = drill.now().utc;
        harm(drill.cluster());
        drill.pass(8min);
        const GroupLag &late = drill.open();
        QCOMPARE(verdictOf(late), QTest::currentDataTag());
        QVERIFY2(beganAt(late, onset),
                 qPrintable(QString::number((*late.findings[0].since - onset) / 1s)));
        QCOMPARE(verdictOf(drill.watch(30s)), QTest::currentDataTag());
    }

    void theRebuiltBacklogIsTheTrueOne()
    {
        LoggedDrill drill;
        drill.pass(30min);
        drill.cluster().setProduceRate("t", 900);
        std::map<Millis, qint64> truth;
        for (int second = 0; second < 1200; ++second) {
            drill.pass(1s);
            Assessor assessor;
            truth[drill.now().utc] =
                assessor.assess(drill.cluster().snapshot({}, drill.now()), 2s).totals.backlog.sum;
        }
        drill.open();
        const Excerpt past = drill.takeRebuilt();
        QVERIFY(past.samples.front().end - newYear.utc < 10s);
        int compared = 0;
        for (const Sample &sample : past.samples) {
            const auto then = truth.upper_bound(sample.end);
            if (then == truth.begin())
                continue;
            // The error is at most what arrives in three seconds.
            QVERIFY(std::abs(sample.frame.total.backlog - double(std::prev(then)->second)) <= 2700);
            ++compared;
        }
        QVERIFY(compared > 300);
        QCOMPARE(labelsOf(past.events), "Surge");
    }

    void aSlowReleaseIsFoundThoughTheMembersBeforeItAreOutOfReach()
    {
        LoggedDrill drill;
        drill.pass(2h);
        drill.cluster().setConsumers("g", {"t"}, {4, 50});
        drill.pass(5min);
        QCOMPARE(verdictOf(drill.open()), "consumer-slowdown");
        QCOMPARE(labelsOf(drill.takeRebuilt().events), "Rebalance, Slowdown");
    }

    void whatCompactionTookIsAGap()
    {
        LoggedDrill drill;
        drill.pass(30min);
        drill.compactedUntil = drill.now().utc;
        drill.pass(10min);
        QCOMPARE(verdictOf(drill.open()), "healthy");
        for (const Sample &sample : drill.takeRebuilt().samples) {
            if (sample.end < drill.compactedUntil)
                QVERIFY(std::isnan(sample.frame.total.backlog));
            else if (sample.end > drill.compactedUntil + 10s)
                QVERIFY(sample.frame.total.backlog < 2500);
        }
    }

    void withoutTheLogTheProducersPastRemains_data()
    {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("told");
        QTest::newRow("denied") << int(Fault::Denied) << "Read on topic __consumer_offsets";
        QTest::newRow("hidden") << int(Fault::NotFound) << "does not show";
        QTest::newRow("forbidden") << int(Fault::None) << "read_records = false";
    }

    void withoutTheLogTheProducersPastRemains()
    {
        const QFETCH(int, fault);
        const QFETCH(QString, told);
        LoggedDrill drill;
        drill.fault = Fault(fault);
        drill.pass(10min);
        drill.cluster().setProduceRate("t", 0);
        drill.pass(3min);
        QCOMPARE(verdictOf(drill.open({.readsRecords = drill.fault != Fault::None})),
                 "producer-stopped");
        QVERIFY(drill.latest->pastProblems.at("g").text().contains(told));
        QCOMPARE(drill.logsRead, 0);
        const Excerpt past = drill.takeRebuilt();
        const Cell &then =
            std::ranges::lower_bound(past.samples, newYear.utc + 5min, {}, &Sample::end)
                ->frame.total;
        COMPARE_WITHIN(then.in, 300, 0.1);
        QVERIFY(std::isnan(then.backlog));
    }

    void stampsFromTheFutureGiveNoBacklogRatherThanAWrongOne()
    {
        LoggedDrill drill;
        drill.stampsLateBy = -10min;
        drill.pass(20min);
        QVERIFY(!drill.open().trouble());
        QVERIFY(drill.latest->pastProblems.at("g").text().contains("timestamps on t"));
        for (const Sample &sample : drill.takeRebuilt().samples)
            QVERIFY(std::isnan(sample.frame.total.backlog));
    }

    void theEndOfANightlyBatchIsNoStoppedProducer()
    {
        LoggedDrill drill;
        drill.pass(2min);
        drill.cluster().setProduceRate("t", 0);
        drill.pass(4h);
        drill.cluster().setProduceRate("t", 300);
        drill.pass(70min);
        drill.cluster().setProduceRate("t", 0);
        drill.pass(5min);
        QCOMPARE(verdictOf(drill.open()), "healthy");
        QCOMPARE(verdictOf(drill.watch(5min)), "healthy");
    }

    void aProducerThatDiesByDayIsFoundThoughItRestsAtNight()
    {
        LoggedDrill drill;
        drill.cluster().setProduceRate("t", 5);
        drill.pass(5h);
        drill.cluster().setProduceRate("t", 0);
        drill.pass(19h);
        drill.cluster().setProduceRate("t", 5);
        drill.pass(2h);
        drill.cluster().setProduceRate("t", 0);
        drill.pass(5min);
        QCOMPARE(verdictOf(drill.open()), "producer-stopped");
        QCOMPARE(verdictOf(drill.watch(1min)), "producer-stopped");
    }

    void aSlowClockGivesNoBacklogInAStretchThatIsAskedFor()
    {
        LoggedDrill drill;
        drill.stampsLateBy = 10min;
        drill.pass(2h);
        drill.open();
        drill.poller().rebuilder()->request("g", {drill.now().utc - 2h, drill.now().utc});
        drill.watch(4s);
        QVERIFY(drill.latest->pastProblems.at("g").text().contains("timestamps on t"));
    }

    void aShortSleepKeepsWhatWatchingHadTaught()
    {
        LoggedDrill drill;
        drill.pass(1min);
        drill.open();
        drill.watch(5min);
        const Millis onset = drill.now().utc;
        drill.cluster().group("g").setRateEach(25);
        drill.watch(90min);
        drill.pass(1min);
        const GroupLag &awake = drill.watch(1min);
        QCOMPARE(verdictOf(awake), "consumer-slowdown");
        QVERIFY(beganAt(awake, onset));
    }

    void aLogThatCouldNotBeReadIsTriedAgain()
    {
        LoggedDrill drill;
        drill.pass(10min);
        drill.fault = Fault::Unreachable;
        drill.open();
        RebuiltHistory history;
        history.add("g", drill.takeRebuilt(), {});
        drill.fault = Fault::None;
        drill.watch(40s);
        QVERIFY(drill.latest->pastProblems.empty());
        history.add("g", drill.takeRebuilt(), {});
        Excerpt copy{.isWhole = true};
        history.fill(copy, {{"g"}, newYear.utc + 1min, newYear.utc + 9min});
        QVERIFY(copy.samples.size() > 100);
        for (const Sample &sample : copy.samples)
            QVERIFY(sample.frame.total.backlog < 2500);
    }

    void burstsOnATrickleAreNoBacklog()
    {
        LoggedDrill drill;
        drill.cluster().group("g").setRateEach(20'000);
        for (int minute = 0; minute < 60; ++minute) {
            drill.cluster().append({"t", 0}, 10'000);
            drill.pass(1min);
        }
        drill.open();
        const std::vector<Sample> samples = drill.takeRebuilt().samples;
        const auto behind = std::ranges::count_if(
            samples, [](const Sample &sample) { return sample.frame.total.backlog > 3000; });
        QVERIFY2(behind * 4 < std::ssize(samples), qPrintable(QString::number(behind)));
    }

    void aPastJumpPagesNobodyAndStaysAcknowledged()
    {
        LoggedDrill drill;
        drill.pass(5min);
        drill.cluster().setMembers("g", 0);
        drill.pass(1min);
        drill.cluster().commitAllAtEnd("g");
        drill.pass(20s);
        drill.cluster().setMembers("g", 3);
        drill.pass(2min);
        const GroupLag &late = drill.open();
        QCOMPARE(verdictOf(late), "offset-jump");
        QVERIFY(!alarmNow(late, AlarmRules().defaults(), nullptr).stands());

        drill.sweepScope.acknowledged["g"] = drill.now().steady;
        QCOMPARE(verdictOf(drill.watch(2s)), "healthy");
        drill.pass(1min); // The laptop sleeps, and the same hour is rebuilt again.
        drill.sweepScope.acknowledged.clear();
        QCOMPARE(verdictOf(drill.watch(10s)), "healthy");
        QCOMPARE(drill.logsRead, 2);
    }

    void anAuditedResetIsNoRewind()
    {
        LoggedDrill drill;
        drill.pass(20min);
        drill.cluster().group("g").rewind(1'000'000);
        drill.pass(15min);
        const auto audited = [](const QString &) {
            Intent reset{"g", {}, newYear.utc + 20min};
            for (int partition = 0; partition < 6; ++partition)
                reset.targets[{"t", partition}] = 0;
            return std::vector{reset};
        };
        QCOMPARE(verdictOf(drill.open()), "rewind");
        QCOMPARE(verdictOf(drill.open({.readIntents = audited})), "recovering");
    }

    void anAuditedSkipIsNoJumpThoughAnotherResetFollowsAtOnce()
    {
        LoggedDrill drill;
        auto &group = drill.cluster().group("g");
        drill.pass(10min);
        drill.cluster().setMembers("g", 0);
        drill.pass(5min);
        static std::vector<Intent> intents;
        for (const qint64 shift : {500, -700}) {
            Intent reset{"g", {}, drill.now().utc};
            for (const auto &[id, commit] : group.describe("g", drill.now()).commits) {
                reset.targets[id] = *commit.offset + shift;
                group.overwrite(id, {.offset = reset.targets[id]});
            }
            intents.push_back(reset);
            drill.pass(40s);
        }
        const auto hasJump = [](const GroupLag &lag) {
            return std::ranges::count(lag.findings, FindingCode::OffsetJump, &Finding::code) > 0;
        };
        QVERIFY(hasJump(drill.open()));
        const auto audited = [](const QString &) { return intents; };
        QVERIFY(!hasJump(drill.open({.readIntents = audited})));
    }

    void aSleepIsFilledInAndWhatBeganInItIsNamed()
    {
        LoggedDrill drill;
        drill.pass(1min);
        drill.open();
        drill.watch(20min);
        drill.takeRebuilt();
        drill.pass(5min);
        const Millis onset = drill.now().utc;
        drill.cluster().group("g").setRateEach(25);
        drill.pass(5min);
        const GroupLag &awake = drill.watch(4s);
        QCOMPARE(verdictOf(awake), "consumer-slowdown");
        QVERIFY(beganAt(awake, onset));
        QCOMPARE(labelsOf(drill.takeRebuilt().events), "Slowdown");
    }

    void zoomingOutRebuildsOnlyWhatIsNew()
    {
        LoggedDrill drill;
        drill.pass(3h);
        drill.open();
        drill.takeRebuilt();
        const Millis now = drill.now().utc;
        QVERIFY(!drill.poller().rebuilder()->request("g", {now - 1h, now}));
        QVERIFY(drill.poller().rebuilder()->request("g", {now - 2h, now}));
        drill.watch(4s);
        const Excerpt past = drill.takeRebuilt();
        QVERIFY(past.samples.front().end < now - 119min);
        QCOMPARE(past.samples.back().end, now - 1h);
    }

    void healthyGroupsCostNothingAndLaggingOnesStayWithinTheBudget()
    {
        LoggedDrill drill;
        drill.sweepScope = {};
        for (int number = 0; number < 30; ++number) {
            const QString name = QString("other-%1").arg(number);
            drill.cluster().setPartitions(name, 40);
            drill.cluster().setProduceRate(name, 400);
            drill.cluster().setConsumers(name, {name}, {2, 1000});
        }
        drill.pass(2min);
        drill.open();
        drill.watch(10s);
        QCOMPARE(drill.logsRead, 0);

        for (int number = 0; number < 30; ++number)
            drill.cluster().group(QString("other-%1").arg(number)).setRateEach(10 + number);
        drill.pass(2min);
        drill.lookUps = 0;
        drill.open({.isHurried = true});
        QVERIFY(drill.logsRead > 10);
        QVERIFY(drill.lookUps < PastRebuilder::burstLookUps);
        QCOMPARE(verdictOf(*drill.latest->find("other-0")), "consumer-slowdown");
        QCOMPARE(drill.latest->findings.at(0).code, "shared-slowdown");
    }
};

LAGWARDEN_SUITE(Rebuilding);

#include "tst_rebuilding.moc"
