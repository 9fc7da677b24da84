// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/assessment/assessment.h"

namespace lagwarden {

/// Decides what one group's offsets cannot say by themselves: whether a partition with no commit or
/// no owner has records that should have been read, and how the group's consumers commit.
class UnreadWatch
{
public:
    /// Adjusts the rows, before they are dated and metered. It can be called again in one poll once
    /// `arrivals` knows more. Returns true when a row has gained a backlog.
    bool review(GroupLag &group, const ClusterArrivals &arrivals,
                const std::set<QString> &dismissed, Instant now);
    /// Whether the last review could come out otherwise once `arrivals` knows more.
    bool restsOnArrivals() const { return m_restsOnArrivals; }
    void noteCommitInterval(std::optional<Millis> interval) { m_commitInterval = interval; }

private:
    /// A partition that has been seen assigned, with no commit.
    struct Uncommitted
    {
        qint64 firstEnd = 0;
        std::optional<Millis> arrivalSeenAt; ///< This is on the steady clock.
        bool isUnread = false;
    };

    void awaitShareAssignment(GroupLag &group, Instant now);
    void noteCommitHabits(GroupLag &group);
    bool isUnread(const PartitionLag &row, Millis patience, std::optional<Millis> readingSince,
                  const ClusterArrivals &arrivals, Instant now);
    Millis patienceFor(const GroupLag &group) const;

    std::map<TopicPartition, Uncommitted> m_uncommitted;
    std::optional<Millis> m_unownedSince; ///< Steady time since a share group has had unowned rows.
    std::optional<Millis> m_commitInterval;
    std::optional<qint64> m_commitPastStable;
    bool m_restsOnArrivals = false;
    bool m_readsUncommitted = false;
    bool m_commitsNextOffset = false;
};

/// Whether a classic group's members have records and no commit at all. Timestamps and
/// __consumer_offsets can then show whether the records came after the members did.
bool awaitsFirstCommit(const GroupLag &group);

/// Whether watching a little longer could show that records wait which nobody reads.
bool mayHideUnread(const GroupLag &group, Millis watchedFor);

} // namespace lagwarden
