// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/suites.h"

#include "core/base/workerthread.h"

#include <QApplication>

using namespace lagwarden;
using namespace lagwarden::bench;

int main(int argc, char *argv[])
try {
    testing::freshHome();
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    const QApplication application(argc, argv);
    const QStringList words = QApplication::arguments().mid(1);
    const std::map<QString, std::function<void()>> parts{
        {"startup", measureStartup},
        {"cluster",
         [&words] { measureCluster(words.value(1), words.value(2).toLongLong(), words.value(3)); }},
        {"topics", measureOtherTopics},
        {"large", measureLarge},
        {"polls-of", [&words] { runPollsOf(words.value(1), words.value(2).toInt()); }},
        {"faults", measureFaults},
        {"metrics", measureMetrics},
        {"past", measurePast},
        {"search", measureSearch},
        {"drill", measureDrill},
        {"drill-of", [&words] { runDrillOf(words.value(1).toInt()); }},
        {"stalls", measureStalls},
        {"day", measureDay},
        {"week", measureWeek},
        {"heatmap", measureHeatmap},
        {"history", measureHistory},
        {"team", measureTeam},
        {"wall", measureWall}};
    if (!parts.contains(words.value(0)))
        qFatal("There is no such part. Run this through ./dev bench.");
    parts.at(words.value(0))();
    WorkerThread::waitForRetired(30s);
    return allTargetsMet() ? 0 : 1;
} catch (const std::exception &error) {
    qFatal("%s", error.what());
}
