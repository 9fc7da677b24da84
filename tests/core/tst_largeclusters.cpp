// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/offsetslopes.h"
#include "core/arrivals/loggrowth.h"
#include "core/drill/drillreader.h"
#include "core/monitor/poller.h"
#include "tests/support/suites.h"

#include <QRandomGenerator>

using namespace lagwarden;

/// What is packed, or shared among threads, for the sake of a large cluster gives the plain
/// results.
class LargeClusters : public QObject
{
    Q_OBJECT

private slots:
    void aFlatMapAgreesWithAStandardOne()
    {
        QRandomGenerator random(5);
        FlatMap<int, int> flat{{7, 1}, {3, 2}, {7, 3}};
        std::map<int, int> plain{{7, 1}, {3, 2}, {7, 3}};
        const FlatMap<int, int> copy = flat;
        for (int round = 0; round < 2000; ++round) {
            const int key = random.bounded(30);
            if (random.bounded(3) == 0) {
                flat.erase(key);
                plain.erase(key);
            } else {
                flat[key] += round;
                plain[key] += round;
            }
            QVERIFY((std::map<int, int>(flat.begin(), flat.end()) == plain));
            QCOMPARE(flat.size(), plain.size());
            QCOMPARE(flat.contains(round % 30), plain.contains(round % 30));
        }
        QCOMPARE(copy.at(7), 1);
    }

    void aRateIsExactWhereThirtyTwoBitsWrap()
    {
        constexpr qint64 wraps = 7LL << 32;
        OffsetSlopes<1> slope;
        for (qint64 second = -30; second <= 10; second += 2)
            slope.add(Millis(wraps) + second * 1s, {wraps + second * 5000});
        QCOMPARE(slope.rate(0, 40s).perSecond, 5000);
    }

    void aPointTooFarBackIsDroppedRatherThanMisread()
    {
        for (const auto &[time, leap] :
             {std::pair<Millis, qint64>(2s, 1LL << 32), {50 * 24h, 10}}) {
            OffsetSlopes<1> slope;
            slope.add(0s, {0});
            slope.add(time, {leap});
            QVERIFY(slope.rate(0, 0ms).measuring);
            slope.add(time + 2s, {leap + 200});
            QCOMPARE(slope.rate(0, 0ms).perSecond, 100);
        }
    }

    void packedMarksAreTrueAndBracketEveryOffset()
    {
        QRandomGenerator random(6);
        LogGrowth growth(28);
        std::map<Millis, qint64> truth;
        Mark mark{1LL << 40, 55 * 365 * 24h};
        const Mark first = mark;
        for (int round = 0; round < 1000; ++round) {
            growth.add(mark);
            growth.add({mark.offset - 1, mark.time + 1ms}); // It contradicts the last.
            truth[mark.time] = mark.offset;
            const std::vector<Mark> marks = growth.marks();
            QVERIFY(marks.size() < 32 && marks.front().time == first.time
                    && marks.back().time == mark.time);
            QVERIFY(std::ranges::all_of(
                marks, [&](Mark kept) { return truth.at(kept.time) == kept.offset; }));

            const qint64 offset = random.bounded(first.offset - 1, mark.offset + 2);
            const auto after = std::ranges::upper_bound(marks, offset, {}, &Mark::offset);
            const Bracket bracket = growth.around(offset);
            QCOMPARE(bracket.after.value_or(Mark()).time, after == marks.end() ? 0ms : after->time);
            QCOMPARE(bracket.before.value_or(Mark()).time,
                     after == marks.begin() ? 0ms : after[-1].time);
            mark = {mark.offset + (random.bounded(2) == 0 ? 0 : 1LL << random.bounded(34)),
                    mark.time + Millis(2LL << random.bounded(30))};
        }
    }

    void onlyTheReadPartOfADismissedTopicCountsAsInput()
    {
        GroupLag group{.partitions = {{.id = {"t", 0}, .in = {100}},
                                      {.id = {"t", 1}, .in = {900}, .topicLeft = true}}};
        addUp(group);
        group.topics.at(0).isDismissed = true;
        QCOMPARE(totalsOf({&group}, true).in.value(), 100);
    }

    /// With this many, the work is shared among threads. Groups 0, 5, 10 and so on fall behind.
    void eachOfManyGroupsGetsItsOwnVerdictAndAllAddUp()
    {
        constexpr int count = 600;
        const auto stage = [](drill::SimulatedCluster &cluster) {
            for (int number = 0; number < count; ++number) {
                const QString topic = QString("t%1").arg(number / 2); // Each has two readers.
                cluster.setPartitions(topic, 2);
                cluster.setProduceRate(topic, 100);
                cluster.setConsumers(QString::number(number), {topic},
                                     {1, number % 5 == 0 ? 30.0 : 400.0});
            }
        };
        Instant now = Instant::now();
        Poller poller(std::make_unique<drill::DrillReader>(drill::Scenario{.steps = {{0s, stage}}},
                                                           [&now] { return now; }),
                      4s);
        AssessmentPtr last;
        for (int poll = 0; poll < 15; ++poll, now = now + 4s)
            last = poller.poll({});

        qint64 backlog = 0;
        for (int number = 0; number < count; ++number) {
            const GroupLag &group = *last->find(QString::number(number));
            QCOMPARE(group.findings.front().code,
                     number % 5 == 0 ? FindingCode::FallingBehind : FindingCode::Healthy);
            backlog += group.totals.backlog.sum;
        }
        QCOMPARE(last->countAsBadAs(Severity::Warning), count / 5);
        QCOMPARE(last->totals.backlog.value(), backlog);
        QCOMPARE(qRound(last->totals.in.sum), 100 * count / 2);
    }
};

LAGWARDEN_SUITE(LargeClusters);
#include "tst_largeclusters.moc"
