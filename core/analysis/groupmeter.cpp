// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/groupmeter.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr Millis recentWindow = 16s;

QString ownerId(const GroupLag &group, const PartitionLag &row)
{
    return row.member ? group.members.at(*row.member).member.id : QString();
}

} // namespace

double rateError(Millis span, Millis pace)
{
    return 0.02 + 0.5 * toSeconds(pace) / toSeconds(span);
}

void GroupMeter::noteCommits(const GroupLag &group, Millis at)
{
    std::map<QString, CommitRhythm> former = std::exchange(m_rhythms, {});
    for (const PartitionLag &row : group.partitions) {
        const QString owner = ownerId(group, row);
        CommitRhythm &rhythm = m_rhythms.try_emplace(owner, former[owner]).first->second;
        const auto commit = m_commits.find(row.id);
        if (row.committed && commit != m_commits.end()
            && commit->second.meter.advances(*row.committed))
            rhythm.noteCommit(at);
    }
}

void GroupMeter::measure(GroupLag &group, Instant at, Millis pace, const Generation &generation,
                         Millis reassignedAt)
{
    noteCommits(group, at.steady);
    std::erase_if(m_commits, [&group](const auto &entry) {
        return !std::ranges::binary_search(group.partitions, entry.first, std::less(),
                                           &PartitionLag::id);
    });

    std::vector<Millis> intervals;
    std::optional<Millis> stillFor;
    for (PartitionLag &row : group.partitions) {
        if (!row.backlog) {
            if (row.end && row.fault == Fault::None)
                m_commits.erase(row.id);
            continue;
        }
        CommitMemory &commit = m_commits[row.id];
        if (const quint64 current = generation(row.id); commit.generation != current)
            commit = {.generation = current};
        commit.meter.add(row, at, pace, m_rhythms.at(ownerId(group, row)).isQuickAt(at.steady));
        row.out = commit.meter.rate();
        row.progress = commit.meter.progress();
        group.committing = group.committing || commit.meter.isCommitting();
        stillFor = std::min(stillFor.value_or(Millis::max()), commit.meter.stillFor());
        if (row.progress.commitInterval)
            intervals.push_back(*row.progress.commitInterval);
    }
    group.stillFor = stillFor.value_or(0ms);
    if (!intervals.empty()) {
        const auto median = intervals.begin() + qsizetype(intervals.size() / 2);
        std::ranges::nth_element(intervals, median);
        group.commitInterval = *median;
    }
    measureTrends(group, at.steady, pace, reassignedAt);
}

/// A long window is the more exact, until the last few seconds clearly disagree with it.
void GroupMeter::measureTrends(GroupLag &group, Millis at, Millis pace, Millis reassignedAt)
{
    double disagreement = 0;
    double tolerance = 0;
    for (PartitionLag &row : group.partitions) {
        if (!row.backlog)
            continue;
        const ConsumeMeter &meter = m_commits.at(row.id).meter;
        const std::optional<Trend> &trend = row.progress.trend =
            meter.trend(m_changedAt, reassignedAt);
        if (!trend)
            continue;
        const Trend recent = *meter.trend(at - recentWindow, reassignedAt);
        disagreement += (recent.in - recent.out) - (trend->in - trend->out);
        tolerance += 2 * rateError(recent.span, pace) * std::max(trend->in, trend->out);
    }
    if (std::abs(disagreement) > tolerance)
        m_changedAt = at - recentWindow;
}

} // namespace lagwarden
