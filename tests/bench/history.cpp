// SPDX-License-Identifier: GPL-3.0-or-later
// The size of a simulated day of history for 10,000 busy partitions, and how soon any range opens.
#include "core/analysis/lag.h"
#include "core/store/historyfile.h"
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "tests/support/snapshots.h"

#include <QFileInfo>
#include <QRandomGenerator>
#include <QTemporaryDir>

namespace lagwarden::bench {
namespace {

using namespace testing;

constexpr int partitionCount = 10'000;
constexpr int widestGroup = 1000;
constexpr int partitionsEach = 10;
constexpr Millis dayPace = 2s;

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
                *row.committed += qint64(*row.out.perSecond * toSeconds(dayPace));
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
            // Every twentieth group, with the widest, is in trouble for every other half hour.
            const auto number = &group - m_now.groups.data();
            const bool isBehind = number % 20 == 0 && (at + number * 2s) / 30min % 2 == 1;
            group.findings.front().code =
                isBehind ? FindingCode::FallingBehind : FindingCode::Healthy;
        }
        return m_now;
    }

private:
    QRandomGenerator m_random{1};
    Assessment m_now{.pace = dayPace};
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
            Result<Grid> grid;
            times.push_back(millisecondsOf([&] {
                grid = (*HistoryFile::open(path))
                           ->read(series, TimeColumns::covering(end - span, end, 720));
            }));
            if (!grid || std::isnan(grid->totals.at(grid->totals.size() / 2).backlog))
                qFatal("A range came back empty.");
        }
    }
    report(what, "ms", times);
    return worstOf(times);
}

/// Returns how long every poll of the group is kept.
Millis reportDetail(HistoryFile &file, const QString &group, const QString &what)
{
    Millis everyPoll{};
    Millis halfMinutes{};
    const Result<Excerpt> kept = file.excerpt({{group}, newYear.utc});
    for (const Sample &sample : kept->samples) {
        const Millis length = sample.end - sample.begin;
        everyPoll += sample.isThinned ? 0ms : length;
        halfMinutes += length <= 30s ? length : 0ms;
    }
    say(QString("%1 has every poll for %2 min, and at least 30 s peaks for %3 min")
            .arg(what)
            .arg(everyPoll / 1min)
            .arg(halfMinutes / 1min));
    return everyPoll;
}

} // namespace

void measureHistory()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("day.sqlite");
    const auto file = std::move(*HistoryFile::open(path));
    BusyCluster cluster;
    say(QString("A simulated day: %1 partitions in %2 groups, polled every 2 s")
            .arg(partitionCount)
            .arg(cluster.poll(0s).groups.size()));

    const auto megabytes = [&path] {
        return double(QFileInfo(path).size() + QFileInfo(path + "-wal").size()) / 1e6;
    };
    double largest = 0;
    std::vector<double> writes;
    for (Millis at = dayPace; at <= 24h; at += dayPace) {
        const Assessment &poll = cluster.poll(at);
        writes.push_back(millisecondsOf([&] {
            if (const Result<> recorded = file->record(poll); !recorded)
                qFatal("%s", qPrintable(recorded.failure().what));
        }));
        largest = std::max(largest, megabytes());
    }
    report("History file with its log, after a day", "MB", {megabytes()});
    verdict("at most 200 MB",
            report("At its largest", "MB", {largest}) <= HistoryLimits().megabytesPerDay);
    report("Storing one poll", "ms", writes);

    const QString small = "order-events-consumer-501";
    reportDetail(*file, small, "A calm group");
    verdict("the full hour",
            reportDetail(*file, "order-events-consumer-500", "A group with a finding") >= 1h);

    const double slowest =
        std::max({slowestRead(path, small, "Opening a range, 10 partitions"),
                  slowestRead(path, "order-events-consumer-0", "Opening a range, 1,000 partitions"),
                  slowestRead(path, std::nullopt, "Opening a range, all groups")});
    verdict("every range under 200 ms", slowest < 200);
}

} // namespace lagwarden::bench
