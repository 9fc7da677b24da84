// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/snapshots.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

/// One partition, polled every 2 s, whose consumer commits on a timer.
struct Pipeline
{
    double in = 1000;
    double out = 800;
    Millis commitInterval = 5s;
    double end = 1e7;
    double position = 5e6;
    qint64 start = 0;
    qint64 committed = qint64(position);
    Millis untilCommit = 700ms;
    Instant now = newYear;
    Assessor assessor;
    GroupLag group;
    double highestIn = 0;
    double highestOut = 0;

    void pass(Millis span)
    {
        for (constexpr Millis step = 100ms; span > 0ms; span -= step) {
            now = now + step;
            end += in * toSeconds(step);
            position = std::min(end, position + out * toSeconds(step));
            untilCommit -= step;
            if (untilCommit <= 0ms) {
                committed = qint64(position);
                untilCommit += commitInterval;
            }
        }
    }

    void watch(Millis span)
    {
        for (; span > 0ms; span -= 2s) {
            pass(2s);
            group = assessor.assess(snapshotOf(now, {{start, committed, qint64(end)}}), 2s)
                        .groups.at(0);
            highestIn = std::max(highestIn, group.totals.in.sum);
            highestOut = std::max(highestOut, group.totals.out.sum);
        }
    }

    void settle()
    {
        watch(std::max<Millis>(70s, 4 * commitInterval));
        highestIn = highestOut = 0;
    }

    void moveTo(double offset) { committed = qint64(position = offset); }
};

} // namespace

class Rates : public QObject
{
    Q_OBJECT

private slots:
    void onePollGivesNoRate()
    {
        Pipeline pipeline;
        pipeline.watch(2s);
        QVERIFY(pipeline.group.totals.in.isMeasuring() && pipeline.group.totals.out.isMeasuring());
        QVERIFY(!pipeline.group.totals.in.value() && !pipeline.group.totals.out.value());
    }

    void anyCommitIntervalGivesASteadyRate()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 60; ++round) {
            Pipeline pipeline{.in = 50 + random.bounded(5000.0),
                              .out = 50 + random.bounded(500.0),
                              .commitInterval =
                                  100ms * int(std::pow(6000, random.generateDouble()))};
            pipeline.settle();
            for (Millis watched{}; watched < 2 * pipeline.commitInterval + 30s; watched += 2s) {
                pipeline.watch(2s);
                COMPARE_WITHIN(pipeline.group.totals.in.sum, pipeline.in, 0.001);
                COMPARE_WITHIN(pipeline.group.totals.out.sum, pipeline.out, 0.04);
            }
        }
    }

    void tenMinuteCheckpointsAreKeepingUpAllThroughTheCycle()
    {
        Pipeline flink{.out = 5000, .commitInterval = 10min, .position = 1e7};
        flink.settle();
        for (int poll = 0; poll < 700; ++poll) {
            flink.watch(2s);
            QCOMPARE(flink.group.condition, Condition::KeepingUp);
            COMPARE_WITHIN(flink.group.totals.out.sum, 1000, 0.01);
        }
    }

    void rareCommitterNeverReadsZeroOnceItHasCommitted()
    {
        Pipeline flink{.out = 5000,
                       .commitInterval = 60s,
                       .position = 1e7,
                       .committed = 9'950'000,
                       .untilCommit = 10s};
        flink.watch(10s);
        for (int poll = 0; poll < 100; ++poll) {
            flink.watch(2s);
            QVERIFY(flink.group.totals.out.value() != 0.0 && flink.group.committing);
        }
    }

    void crashAfterAnOutageIsSeenAtOnce_data()
    {
        QTest::addColumn<bool>("seenHealthy");
        QTest::newRow("outage while watching") << true;
        QTest::newRow("outage since before") << false;
    }

    void crashAfterAnOutageIsSeenAtOnce()
    {
        QFETCH(bool, seenHealthy);
        Pipeline pipeline;
        pipeline.watch(seenHealthy ? 1min : 0min);
        for (const auto &[rate, span] : {std::pair(0, 1200s), {800, 12s}, {0, 40s}}) {
            pipeline.out = rate;
            pipeline.watch(span);
        }
        QCOMPARE(pipeline.group.totals.out.value(), 0.0);
        QVERIFY(!pipeline.group.committing);
    }

    void partitionsReadInTurnsAddUpToTheConsumersRate_data()
    {
        QTest::addColumn<int>("turnSeconds");
        for (const int seconds : {3, 14, 45, 200})
            QTest::addRow("%d s", seconds) << seconds;
    }

    void partitionsReadInTurnsAddUpToTheConsumersRate()
    {
        QFETCH(int, turnSeconds);
        Assessor assessor;
        std::vector<Staged> partitions(4, {0, 0, 10'000});
        for (int second = 1; second <= 900; ++second) {
            *partitions[second / turnSeconds % 4].committed += 100;
            for (Staged &partition : partitions)
                partition.end += 100;
            if (second % 2 != 0)
                continue;
            const GroupLag group =
                assessor.assess(snapshotOf(newYear + 1s * second, partitions), 2s).groups.at(0);
            if (second > 70) {
                COMPARE_WITHIN(group.totals.out.sum, 100, 0.05);
                QCOMPARE(group.condition, Condition::Growing);
            }
        }
    }

    void checkpointSeenOverTwoPollsMakesNoSpike()
    {
        Assessor assessor;
        for (qint64 second = 2; second <= 2000; second += 2) {
            const auto partition = [second](qint64 late) {
                return Staged{0, std::max<qint64>(second - late, 0) / 300 * 30'000,
                              second * 100 + 1};
            };
            const Totals totals =
                assessor.assess(snapshotOf(newYear + 1s * second, {partition(0), partition(2)}), 2s)
                    .groups.at(0)
                    .totals;
            QVERIFY(totals.out.sum < 202);
            QVERIFY(second < 610 || totals.out.sum > 198);
        }
    }

    void uncommittedPartitionDoesNotHideGrowth()
    {
        Assessor assessor;
        GroupLag group;
        for (qint64 second = 2; second <= 60; second += 2)
            group = assessor
                        .assess(snapshotOf(newYear + 1s * second, {{0, second * 10, second * 100},
                                                                   {0, std::nullopt, second}}),
                                2s)
                        .groups.at(0);
        QCOMPARE(group.condition, Condition::Growing);
        COMPARE_WITHIN(group.totals.growth().value_or(0), 90, 0.001);
    }

    void stoppedConsumerReadsZeroAndResumesAtItsRate()
    {
        Pipeline pipeline;
        pipeline.settle();
        pipeline.out = 0;
        pipeline.watch(24s);
        QCOMPARE(pipeline.group.totals.out.value(), 0.0);
        QCOMPARE(pipeline.group.condition, Condition::NoMembers);
        pipeline.watch(5min);
        pipeline.out = 3000;
        pipeline.watch(30s);
        COMPARE_WITHIN(pipeline.group.totals.out.sum, 3000, 0.05);
        QCOMPARE(pipeline.group.condition, Condition::Draining);
    }

    void disturbanceMakesNoSpike_data()
    {
        QTest::addColumn<std::function<void(Pipeline &)>>("disturb");
        const auto row = [](const char *name, const std::function<void(Pipeline &)> &disturb) {
            QTest::newRow(name) << disturb;
        };
        row("rewind", [](Pipeline &p) { p.moveTo(1000); });
        row("reset forward while stopped", [](Pipeline &p) {
            const double rate = std::exchange(p.out, 0);
            p.watch(30s);
            p.moveTo(9e6);
            p.watch(4s);
            p.out = rate;
        });
        row("reset forward, and started later", [](Pipeline &p) {
            const double rate = std::exchange(p.out, 0);
            p.watch(30s);
            p.moveTo(9e6);
            p.watch(16s);
            p.out = rate;
        });
        row("leap over deleted records", [](Pipeline &p) {
            p.start = 8'000'000;
            p.watch(2s);
            p.moveTo(8e6);
        });
        row("sleep that stops the steady clock", [](Pipeline &p) {
            const Millis steady = p.now.steady;
            p.pass(1h);
            p.now.steady = steady;
        });
        row("sleep that both clocks count", [](Pipeline &p) { p.pass(1h); });
        row("clock set back", [](Pipeline &p) { p.now.utc -= 1h; });
        row("topic recreated, on a broker without topic ids", [](Pipeline &p) {
            p.end = 1e6;
            p.moveTo(0);
        });
    }

    void disturbanceMakesNoSpike()
    {
        QFETCH(std::function<void(Pipeline &)>, disturb);
        Pipeline pipeline{.commitInterval = 2s};
        pipeline.settle();
        disturb(pipeline);
        pipeline.watch(2min);
        COMPARE_WITHIN(pipeline.highestIn, 1000, 0.01);
        COMPARE_WITHIN(pipeline.highestOut, 800, 0.01);
        COMPARE_WITHIN(pipeline.group.totals.out.sum, 800, 0.01);
    }

    void conditionFollowsTheRates_data()
    {
        QTest::addColumn<double>("out");
        QTest::addColumn<double>("position");
        QTest::addColumn<Condition>("condition");
        QTest::newRow("growing") << 800.0 << 5e6 << Condition::Growing;
        QTest::newRow("level") << 1000.0 << 5e6 << Condition::Behind;
        QTest::newRow("draining") << 1500.0 << 5e6 << Condition::Draining;
        QTest::newRow("caught up") << 1500.0 << 1e7 << Condition::KeepingUp;
    }

    void conditionFollowsTheRates()
    {
        QFETCH(double, out);
        QFETCH(double, position);
        Pipeline pipeline{.out = out, .position = position};
        pipeline.settle();
        QTEST(pipeline.group.condition, "condition");
    }

    void waitsThatKeepGrowingAreTheNewCommitInterval()
    {
        Assessor assessor;
        const std::set commitsAt{4, 8, 12, 16, 30, 50};
        int committed = 0;
        std::optional<Millis> interval;
        for (int second = 0; second <= 50; second += 2) {
            committed += commitsAt.contains(second) ? 40 : 0;
            const Snapshot snapshot =
                snapshotOf(newYear + second * 1s, {{0, committed, 100 + 10 * second}});
            interval = assessor.assess(snapshot, 2s).groups.at(0).commitInterval;
        }
        QCOMPARE(interval, 20s);
    }
};

LAGWARDEN_SUITE(Rates);
#include "tst_rates.moc"
