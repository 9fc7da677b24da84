// SPDX-License-Identifier: GPL-3.0-or-later
// The size of a simulated day of history for 10,000 busy partitions, and how soon any range opens.
#include "core/analysis/lag.h"
#include "core/store/historyfile.h"
#include "tests/support/snapshots.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>

using namespace lagwarden;
using namespace lagwarden::testing;

namespace {

constexpr int partitionCount = 10'000;
constexpr int widestGroup = 1000;
constexpr int partitionsEach = 10;
constexpr Millis pace = 2s;

/// Every value of every partition changes at every poll, and none is small.
class BusyCluster
{
public:
    BusyCluster()
    {
        for (int made = 0; made < partitionCount;) {
            const int size = made == 0 ? widestGroup : partitionsEach;
            GroupLag &group = m_now.groups.emplace_back(
                GroupLag{.name = QString("order-events-consumer-%1").arg(m_now.groups.size()),
                         .state = GroupState::Stable,
                         .membersKnown = true,
                         .members = std::vector<MemberLag>(2),
                         .findings = {{FindingCode::Healthy}},
                         .capacity = {500, false},
                         .commitInterval = 5s});
            for (int number = 0; number < size; ++number, ++made)
                group.partitions.push_back({.id = {group.name + "-topic", number},
                                            .committed = m_random.bounded(1'000'000'000) * 10LL});
        }
    }

    const Assessment &poll(Millis at)
    {
        m_now.at = newYear + at;
        m_now.totals = {};
        for (GroupLag &group : m_now.groups) {
            for (PartitionLag &row : group.partitions) {
                row.in.perSecond = 200 + m_random.bounded(1800.0);
                row.out.perSecond = 200 + m_random.bounded(1800.0);
                *row.committed += qint64(*row.out.perSecond * toSeconds(pace));
                row.backlog = m_random.bounded(10'000, 2'000'000);
                row.end = *row.committed + *row.backlog;
                row.age.value = fromSeconds(double(*row.backlog) / *row.in.perSecond);
                m_now.totals.add(row);
            }
            group.totals = {};
            group.topics.clear();
            addUp(group);
            group.topics.front().id = "q1Sh-9_ISia_zwGINzRvyQ";
            group.drain = {true, fromSeconds(m_random.bounded(7200.0))};
            // A change of verdict every half hour.
            if (m_random.bounded(900) == 0) {
                FindingCode &code = group.findings.front().code;
                code = code == FindingCode::Healthy ? FindingCode::FallingBehind
                                                    : FindingCode::Healthy;
            }
        }
        return m_now;
    }

private:
    QRandomGenerator m_random{1};
    Assessment m_now{.pace = pace};
};

/// Each read has a connection of its own, so SQLite's cache is cold.
double slowestRead(const QString &path, const Series &series, const char *what)
{
    std::vector<double> times;
    for (const Millis span :
         std::initializer_list<Millis>{30s, 5min, 15min, 45min, 2h, 6h, 12h, 24h}) {
        for (const Millis before :
             std::initializer_list<Millis>{0s, 5min, 30min, 2h, 6h, 12h, 20h}) {
            if (before + span > 24h)
                continue;
            const Millis end = newYear.utc + 24h - before;
            QElapsedTimer timer;
            timer.start();
            const Result<Grid> grid =
                (*HistoryFile::open(path))
                    ->read(series, TimeColumns::covering(end - span, end, 720));
            times.push_back(double(timer.nsecsElapsed()) / 1e6);
            if (!grid || std::isnan(grid->totals.at(grid->totals.size() / 2).backlog))
                qFatal("A range came back empty.");
        }
    }
    std::ranges::sort(times);
    std::printf("%-42s %6.0f ms  (slowest %.0f, %zu ranges)\n", what, times[times.size() / 2],
                times.back(), times.size());
    return times.back();
}

} // namespace

int main(int argc, char *argv[])
try {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;
    const QString path = folder.filePath("day.sqlite");
    const auto file = std::move(*HistoryFile::open(path));
    BusyCluster cluster;
    std::printf("A simulated day: %d partitions in %zu groups, polled every 2 s\n", partitionCount,
                cluster.poll(0s).groups.size());
    std::fflush(stdout);

    const auto megabytes = [&path] {
        return double(QFileInfo(path).size() + QFileInfo(path + "-wal").size()) / 1e6;
    };
    double largest = 0;
    std::vector<double> writes;
    for (Millis at = pace; at <= 24h; at += pace) {
        const Assessment &poll = cluster.poll(at);
        QElapsedTimer timer;
        timer.start();
        if (const Result<> recorded = file->record(poll); !recorded)
            qFatal("%s", qPrintable(recorded.failure().what));
        writes.push_back(double(timer.nsecsElapsed()) / 1e6);
        largest = std::max(largest, megabytes());
    }
    std::ranges::sort(writes);
    std::printf("%-42s %6.0f MB  (at most %.0f)\n", "History file with its log", megabytes(),
                largest);
    std::printf("%-42s %6.0f ms  (slowest %.0f)\n", "Storing one poll", writes[writes.size() / 2],
                writes.back());

    const QString small = "order-events-consumer-500";
    Millis everyPoll{};
    Millis halfMinutes{};
    const Result<Excerpt> kept = file->excerpt({{small}, newYear.utc});
    for (const Sample &sample : kept->samples) {
        const Millis length = sample.end - sample.begin;
        everyPoll += sample.isThinned ? 0ms : length;
        halfMinutes += length <= 30s ? length : 0ms;
    }
    std::printf("Every poll is kept for %d min, and 30 s peaks for %d min\n", int(everyPoll / 1min),
                int(halfMinutes / 1min));

    const double slowest =
        std::max({slowestRead(path, small, "Opening a range, 10 partitions"),
                  slowestRead(path, "order-events-consumer-0", "Opening a range, 1,000 partitions"),
                  slowestRead(path, std::nullopt, "Opening a range, all groups")});
    const bool met = largest <= HistoryLimits().megabytesPerDay && slowest < 200;
    std::printf("At most 200 MB, and every range under 200 ms: %s\n", met ? "met" : "MISSED");
    return met ? 0 : 1;
} catch (const std::exception &error) {
    qFatal("%s", error.what());
}
