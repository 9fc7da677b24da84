// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/groupmeter.h"

#include <algorithm>

namespace lagwarden {

double rateError(Millis span, Millis pace)
{
    return 0.02 + 0.5 * toSeconds(pace) / toSeconds(span);
}

void GroupMeter::forgetGenerations()
{
    for (CommitMemory &commit : m_commits)
        commit.generation.reset();
}

void GroupMeter::alignWith(const std::vector<PartitionLag> &rows)
{
    if (std::ranges::equal(m_commits, rows, {}, &CommitMemory::id, &PartitionLag::id))
        return;
    std::vector<CommitMemory> aligned;
    aligned.reserve(rows.size());
    auto known = m_commits.begin();
    for (const PartitionLag &row : rows) {
        while (known != m_commits.end() && known->id < row.id)
            ++known;
        const bool isKnown = known != m_commits.end() && known->id == row.id;
        aligned.push_back(isKnown ? std::move(*known++) : CommitMemory{row.id});
    }
    m_commits = std::move(aligned);
}

std::vector<const CommitRhythm *> GroupMeter::noteCommits(const GroupLag &group, Millis at)
{
    std::map<QString, CommitRhythm> former = std::exchange(m_rhythms, {});
    std::vector<CommitRhythm *> byMember(group.members.size() + 1);
    std::vector<const CommitRhythm *> byRow;
    byRow.reserve(group.partitions.size());
    for (auto commit = m_commits.begin(); const PartitionLag &row : group.partitions) {
        CommitRhythm *&rhythm = byMember.at(row.member.value_or(-1) + 1);
        if (!rhythm) {
            const QString owner = row.member ? group.members.at(*row.member).member.id : QString();
            m_rhythms.insert(former.extract(owner));
            rhythm = &m_rhythms[owner];
        }
        if (const qint64 advance = commit->meter.advanceTo(row.committed.value_or(0)); advance > 0)
            rhythm->noteCommit(at, advance);
        byRow.push_back(rhythm);
        ++commit;
    }
    return byRow;
}

void GroupMeter::noteTurns(const GroupLag &group, bool isReassigned)
{
    const auto advanceOf = [&](size_t i) {
        return m_commits[i].meter.advanceTo(group.partitions[i].committed.value_or(0));
    };
    std::vector<qint64> readByMember(group.members.size());
    for (size_t i = 0; i < m_commits.size(); ++i) {
        if (const std::optional<int> member = group.partitions[i].member)
            readByMember.at(*member) += advanceOf(i);
    }
    for (size_t i = 0; i < m_commits.size(); ++i) {
        const PartitionLag &row = group.partitions[i];
        CommitMemory &commit = m_commits[i];
        if (isReassigned || !row.member)
            commit.passedBy = commit.maxPassedBy = 0;
        else if (advanceOf(i) > 0 || row.backlog.value_or(0) == 0)
            commit.maxPassedBy = std::max(commit.maxPassedBy, std::exchange(commit.passedBy, 0));
        else
            commit.passedBy += readByMember.at(*row.member);
    }
}

void GroupMeter::measure(GroupLag &group, Instant at, Millis pace,
                         std::span<const quint64> generations, Millis reassignedAt)
{
    alignWith(group.partitions);
    noteTurns(group, std::exchange(m_reassignedAt, reassignedAt) != reassignedAt);
    const std::vector<const CommitRhythm *> rhythms = noteCommits(group, at.steady);

    std::vector<Millis> intervals;
    intervals.reserve(group.partitions.size());
    std::optional<Millis> stillFor;
    for (size_t i = 0; i < group.partitions.size(); ++i) {
        PartitionLag &row = group.partitions[i];
        CommitMemory &commit = m_commits[i];
        if (!row.backlog) {
            if (row.end && row.fault == Fault::None)
                commit = {row.id};
            continue;
        }
        if (commit.generation && commit.generation != generations[i])
            commit = {row.id};
        commit.generation = generations[i];
        // A member commits all its partitions at once. Those without an owner may not share one.
        const bool isVouchedFor = row.member || rhythms[i]->isQuickAt(at.steady);
        commit.meter.add(row, at, pace, isVouchedFor ? rhythms[i]->advanceAt(at.steady) : 0,
                         reassignedAt);
        row.out = commit.meter.rate();
        row.progress = commit.meter.progress();
        row.progress.passedBy = commit.passedBy;
        row.progress.maxPassedBy = commit.maxPassedBy;
        group.committing = group.committing || commit.meter.isCommitting();
        if (row.committed)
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
    m_memberSpeeds.correctTrends(group, m_rhythms, at.steady);
}

/// A long window is the more exact, until the last few seconds clearly disagree with it.
void GroupMeter::measureTrends(GroupLag &group, Millis at, Millis pace, Millis reassignedAt)
{
    // The rate between just two commits says little, as batches and commits do not line up.
    const Millis recentWindow =
        std::clamp<Millis>(group.commitInterval.value_or(0ms) * 5 / 2, 16s, 30s);
    double disagreement = 0;
    double tolerance = 0;
    for (size_t i = 0; i < group.partitions.size(); ++i) {
        PartitionLag &row = group.partitions[i];
        if (!row.backlog)
            continue;
        const ConsumeMeter &meter = m_commits[i].meter;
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
