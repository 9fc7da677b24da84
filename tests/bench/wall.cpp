// SPDX-License-Identifier: GPL-3.0-or-later
// Memory over a simulated week on the wall: 200 partitions, polled every 10 s.
#include "core/drill/drillreader.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "ui/theme/theme.h"
#include "ui/wall/wallwindow.h"

#include <QApplication>

#include <atomic>

namespace lagwarden::bench {
namespace {

constexpr Millis weekPace = 10s;
constexpr Millis week = 7 * 24h;
constexpr int groupCount = 10;

QString groupName(int number)
{
    return QString("orders-%1").arg(number % groupCount);
}

/// Every three hours a group stops for 40 minutes, and once a day the network is lost for ten.
drill::Scenario troubledWeek()
{
    using drill::SimulatedCluster;
    drill::Scenario scenario{.noise = 0.1};
    const auto add = [&scenario](Millis at, const std::function<void(SimulatedCluster &)> &step) {
        scenario.steps.push_back({at, step});
    };
    for (int number = 0; number < groupCount; ++number) {
        add(0s, [name = groupName(number)](SimulatedCluster &cluster) {
            cluster.setPartitions(name, 20);
            cluster.setRetention(name, 2h); // The simulation shares this process's memory.
            cluster.setProduceRate(name, 500);
            cluster.setConsumers(name, {name}, {4, 400});
        });
    }
    for (int turn = 0; turn < week / 3h; ++turn) {
        for (const bool isOver : {false, true})
            add(turn * 3h + (isOver ? 100min : 60min),
                [=](SimulatedCluster &cluster) { cluster.setRunning(groupName(turn), isOver); });
        for (const bool isOver : {false, true}) {
            if (turn % 8 == 0)
                add(turn * 3h + (isOver ? 160min : 150min),
                    [=](SimulatedCluster &cluster) { cluster.setReachable(isOver); });
        }
    }
    return scenario;
}

} // namespace

void measureWall()
{
    applySavedTheme();

    static std::atomic<Millis> passed;
    const Clock clock = [began = Instant::now()] { return began + passed.load(); };
    // Not opened as a drill, so that history and alarms go to their files.
    ConnectionList connections([&clock](const Target &) {
        return std::make_unique<drill::DrillReader>(troubledWeek(), clock);
    });
    ClusterConnection &connection = *connections.open({{.name = "week", .interval = weekPace}});
    connection.setSpeed(1); // Its time then follows its polls, not the real clock.
    WallWindow wall(connections, clock);
    wall.resize(1920, 1080);
    int changes = 0;
    QObject::connect(
        &connections.alarms(), &AlarmService::happened, &wall,
        [&changes](const AlarmPlace &, const auto &news) { changes += int(news.size()); });

    std::vector<double> hourly;
    for (Millis at = weekPace; at <= week; at += weekPace) {
        passed = at;
        connection.pollNow();
        while (!connection.latest() || connection.latest()->at.steady < clock().steady
               || connection.history().waiting() > 2 || connections.alarms().waiting() > 2)
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        connections.alarms().tick({"week"}, clock());
        if (at % 1min == 0s)
            wall.controller().update();
        if (at % 5min == 0s)
            wall.grab();
        if (at % 1h == 0s)
            hourly.push_back(residentMegabytes());
        if (at % 24h == 0s)
            report(QString("After day %1 and %2 changes of alarms").arg(at / 24h).arg(changes),
                   "MB", {hourly.back()});
    }
    const auto half = hourly.begin() + std::ssize(hourly) / 2 - 1;
    const double growth = *std::max_element(half, hourly.end()) / *half - 1;
    report("Highest of the second half, over its start", "%", {100 * growth});
    verdict("under 5%", growth < 0.05 && changes > 0);
}

} // namespace lagwarden::bench
