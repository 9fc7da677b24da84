// SPDX-License-Identifier: GPL-3.0-or-later
// Polls of one real broker with 5,000 and then 50,000 groups, each on 20 of its 2,000 partitions.
#include "tests/bench/crowd.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkacluster.h"

namespace lagwarden::bench {
namespace {

constexpr int groupsWithMembers = 200;

} // namespace

void runPollsOf(const QString &broker, int groups)
{
    testing::Watcher watcher(broker);
    Samples sweeps;
    const auto poll = [&] {
        std::this_thread::sleep_for(2s);
        const double time = millisecondsOf([&] { watcher.poll(); });
        if (watcher.latest().totals.backlog.known
            != (2 * groups - groupsWithMembers) * Crowd::partitionsEach)
            qFatal("A sweep did not read every partition.");
        sweeps.push_back(double(watcher.latest().sweepDuration.count()));
        return time;
    };
    sample(10, poll);
    const double time = medianOf(sample(15, poll));
    say(QString("%1 %2 %3").arg(time).arg(peakMegabytes()).arg(medianOf(sweeps)));
}

void measureLarge()
{
    // A million commits do not fit in the heap that tests give a broker.
    qputenv("_JAVA_OPTIONS", "-Xmx4g -XX:TieredStopAtLevel=4");
    const testing::KafkaCluster cluster(1, {"offsets.topic.num.partitions=50"});
    const Crowd crowd(cluster.bootstrap(), groupsWithMembers);
    int staged = groupsWithMembers;
    const auto run = [&](int groups) {
        Crowd::addGroupsWithoutMembers(cluster.bootstrap(), std::exchange(staged, groups), groups,
                                       groupsWithMembers);
        const Samples figures =
            figuresFrom({"polls-of", cluster.bootstrap(), QString::number(groups)});
        const QString size = QString("%1 groups: ").arg(groups);
        report(size + "a poll", "ms", {figures.at(0)});
        report(size + "its sweep", "ms", {figures.at(2)});
        report(size + "peak memory", "MB", {figures.at(1)});
        return figures;
    };
    const Samples small = run(5000);
    compareSizes(small, run(50'000));
}

} // namespace lagwarden::bench
