// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// A group's latest run of rebalances, in which none came more than a few minutes after another.
struct Churn
{
    int rebalances = 0;
    int withArrivals = 0; ///< Rebalances in which a member joined, or none joined or left.
    int withDepartures = 0;
    /// Those in which the same members only changed generation or partitions, or one left that had
    /// just joined in another's place. A rolling restart has none.
    int repeats = 0;
    qsizetype mostMembers = 0;
    Millis span{}; ///< The time from the first rebalance to the last.
    Millis sinceLast{};
    Millis sinceOnset{}; ///< The time since they began to come about as often as now.
    Millis unsettledFor{};
    std::optional<Millis> sinceReturn; ///< The time since an empty group last got members.
};

/// Counts a group's recent rebalances. A poll gives no generation, so those that begin and end
/// between two polls, and change nothing, are missed.
class ChurnWatch
{
public:
    void note(const GroupLag &group, Millis at);
    Churn churn(Millis at) const;
    Millis changedAt() const { return m_changedAt; }

private:
    struct Rebalance
    {
        Millis at{};
        bool arrivals = false;
        bool departures = false;
        bool isRepeat = false;
        qsizetype members = 0; ///< The size of the group before it.
    };
    /// By member id, when each joined. It is empty for those that were there from the first.
    using Joinings = FlatMap<QString, std::optional<Millis>>;

    std::optional<Millis> joiningOf(const Member &member, Millis at) const;
    Rebalance compare(const Joinings &members, Millis at) const;

    std::optional<Joinings> m_members;
    size_t m_assignments = 0;
    std::optional<int> m_generation;
    std::optional<Millis> m_unsettledSince;
    std::optional<Millis> m_returnedAt;
    Millis m_changedAt = Millis::min();
    std::vector<Rebalance> m_rebalances;
};

} // namespace lagwarden
