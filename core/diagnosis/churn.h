// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <deque>

namespace lagwarden {

struct Churn
{
    int rebalances = 0;
    int withArrivals = 0; ///< Rebalances in which a member joined, or none joined or left.
    int withDepartures = 0;
    Millis span{}; ///< The time from the first rebalance to the last.
    Millis sinceLast{};
    Millis unsettledFor{};
};

/// Counts a group's recent rebalances. Kafka reports no generation, so those that begin and end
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
    };

    std::optional<std::set<QString>> m_members;
    size_t m_assignments = 0;
    std::optional<Millis> m_unsettledSince;
    Millis m_changedAt = Millis::min();
    std::deque<Rebalance> m_rebalances;
};

} // namespace lagwarden
