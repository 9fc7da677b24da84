// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/memberspeeds.h"
#include "core/analysis/ratemeter.h"
#include "core/base/prefetch.h"

#include <span>

namespace lagwarden {

/// Follows one group's commits, and fills in its consume rates and progress.
class GroupMeter
{
public:
    /// Each row's entry in `generations` changes when earlier offsets stop being comparable. Trends
    /// leave out what came before `reassignedAt`, when other members held the partitions.
    void measure(GroupLag &group, Instant at, Millis pace, std::span<const quint64> generations,
                 Millis reassignedAt);
    /// Call it when the meter goes to another Assessor, which has its own numbers for them.
    void forgetGenerations();
    size_t rowCount() const { return m_commits.size(); }
    void prefetch() const { lagwarden::prefetch(m_commits); }

private:
    struct CommitMemory
    {
        TopicPartition id;
        ConsumeMeter meter;
        std::optional<quint64> generation;
        qint64 passedBy = 0;
        qint64 maxPassedBy = 0;
    };

    void alignWith(const std::vector<PartitionLag> &rows);
    void noteTurns(const GroupLag &group, bool isReassigned);
    std::vector<const CommitRhythm *> noteCommits(const GroupLag &group, Millis at);
    void measureTrends(GroupLag &group, Millis at, Millis pace, Millis reassignedAt);

    std::vector<CommitMemory> m_commits;       ///< One for each row of the group.
    std::map<QString, CommitRhythm> m_rhythms; ///< By member id; "" for partitions without one.
    MemberSpeeds m_memberSpeeds;
    Millis m_reassignedAt = Millis::min();
    Millis m_changedAt = Millis::min(); ///< When the group's trend last changed clearly.
};

/// How far off a rate may be, as a share of it: each commit is seen up to one poll late.
double rateError(Millis span, Millis pace);

} // namespace lagwarden
