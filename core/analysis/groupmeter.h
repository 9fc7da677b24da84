// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ratemeter.h"

#include <functional>

namespace lagwarden {

/// Follows one group's commits, and fills in its consume rates and progress.
class GroupMeter
{
public:
    /// Changes when a partition's earlier offsets stop being comparable.
    using Generation = std::function<quint64(const TopicPartition &)>;

    /// Trends leave out what came before `reassignedAt`, when other members held the partitions.
    void measure(GroupLag &group, Instant at, Millis pace, const Generation &generation,
                 Millis reassignedAt);

private:
    struct CommitMemory
    {
        ConsumeMeter meter;
        quint64 generation = 0;
    };

    void noteCommits(const GroupLag &group, Millis at);
    void measureTrends(GroupLag &group, Millis at, Millis pace, Millis reassignedAt);

    std::map<TopicPartition, CommitMemory> m_commits;
    std::map<QString, CommitRhythm> m_rhythms; ///< By member id; "" for partitions without one.
    Millis m_changedAt = Millis::min();        ///< When the group's course last changed clearly.
};

/// How far off a rate may be, as a share of it: each commit is seen up to one poll late.
double rateError(Millis span, Millis pace);

} // namespace lagwarden
