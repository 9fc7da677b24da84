// SPDX-License-Identifier: GPL-3.0-or-later
// How fresh the numbers stay, and how soon the real window obeys, while three real brokers fail.
#include "core/monitor/monitor.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/kafka/threebrokers.h"

#include <QTest>

namespace lagwarden::bench {
namespace {

using namespace testing;

void measureFreshness(ThreeBrokers &stage)
{
    static constexpr int frozen = 3;
    Monitor monitor(makeReader(targetAt(stage.cluster.bootstrap())), 2s, {}, {});
    std::vector<Millis> freshAt;
    QObject::connect(&monitor, &Monitor::assessed, [&freshAt](const AssessmentPtr &poll) {
        int fresh = 0;
        for (const GroupLag &group : poll->groups) {
            for (const PartitionLag &row : group.partitions) {
                if (group.coordinator == frozen || row.leader == frozen)
                    continue;
                if (row.backlog != 10)
                    return;
                ++fresh;
            }
        }
        if (fresh > 0)
            freshAt.push_back(poll->at.steady);
    });
    QTest::qWait(20'000); // Past the quick first polls.
    freshAt = {freshAt.at(freshAt.size() - 1)};
    stage.cluster.freeze(frozen);
    QTest::qWait(40'000);
    stage.cluster.thaw(frozen);

    Samples gaps;
    for (size_t i = 1; i < freshAt.size(); ++i)
        gaps.push_back(toSeconds(freshAt[i] - freshAt[i - 1]));
    const double usual = report("One broker frozen: the others' numbers come every", "s", gaps);
    verdict("the usual 2 s, and never two polls missed",
            usual < 2.1 && worstOf(gaps) < 4 && gaps.size() > 15);
}

void xdotool(const QStringList &arguments)
{
    QProcess tool;
    tool.start("xdotool", arguments);
    if (!tool.waitForFinished(30'000) || tool.exitCode() != 0)
        qFatal("xdotool %s failed.", qPrintable(arguments.join(' ')));
}

/// Until the window of this title is there; it then has the keyboard.
void awaitTitle(const Program &window, const QString &pattern)
{
    const QStringList search{
        "search", "--all", "--onlyvisible", "--pid", QString::number(window.processId()),
        "--name", pattern};
    for (int tries = 0; QProcess::execute("xdotool", search + QStringList{"windowfocus"}) != 0;
         ++tries) {
        if (tries == 1000)
            qFatal("No window is named %s.", qPrintable(pattern));
        std::this_thread::sleep_for(10ms);
    }
}

/// Gives the slowest of its times.
double timeLeaving(ThreeBrokers &stage, const QString &state, const std::function<void()> &harm)
{
    const QString real = "^127.*Lagwarden$";
    Program window("lagwarden", {"-b", stage.cluster.bootstrap()});
    awaitTitle(window, real);
    QTest::qWait(3000);
    harm();
    QTest::qWait(3000);
    const auto press = [&window](const QString &keys, const QString &title) {
        return millisecondsOf([&] {
            xdotool({"key", keys});
            awaitTitle(window, title);
        });
    };
    const Samples switches{press("ctrl+d", "rill.*Lagwarden$"), press("ctrl+k", real)};
    const double quit = millisecondsOf([&] {
        xdotool({"key", "ctrl+q"});
        if (!window.waitForFinished(30'000) || window.exitStatus() != QProcess::NormalExit)
            qFatal("The window did not quit.");
    });
    return std::max(report(state + ": switching", "ms", {worstOf(switches)}),
                    report(state + ": quitting", "ms", {quit}));
}

} // namespace

void measureFaults()
{
    ThreeBrokers stage(60, {"broker.session.timeout.ms=60000"}); // A frozen one keeps its share.
    measureFreshness(stage);

    KafkaCluster &cluster = stage.cluster;
    const auto all = [&cluster](auto harm) {
        return [&cluster, harm] {
            for (const int node : {1, 2, 3})
                (cluster.*harm)(node);
        };
    };
    const Samples times{timeLeaving(stage, "Healthy", [] {}),
                        timeLeaving(stage, "One broker frozen", [&] { cluster.freeze(1); }),
                        timeLeaving(stage, "All frozen", all(&KafkaCluster::freeze)),
                        timeLeaving(stage, "All frozen since before launch", [] {}),
                        timeLeaving(stage, "All killed", all(&KafkaCluster::kill))};
    verdict("under 2 s", worstOf(times) < 2000);
}

} // namespace lagwarden::bench
