// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/churn.h"

#include <algorithm>

namespace lagwarden {

void ChurnWatch::note(const GroupLag &group, Millis at)
{
    if (group.fault != Fault::None || !group.membersKnown)
        return;
    std::set<QString> members;
    size_t assignments = 0;
    for (const MemberLag &entry : group.members) {
        members.insert(entry.member.id);
        for (const TopicPartition &partition : entry.member.assignment)
            assignments += qHashMulti(0, entry.member.id, partition.topic, partition.partition);
    }
    const bool unsettled =
        group.state >= GroupState::PreparingRebalance && group.state <= GroupState::Reconciling;

    if (m_members) {
        const bool arrivals = !std::ranges::includes(*m_members, members);
        const bool departures = !std::ranges::includes(members, *m_members);
        const bool reassigned = assignments != m_assignments;
        const Millis sinceLast = m_rebalances.empty() ? Millis::max() : at - m_rebalances.back().at;
        // Cooperative and KIP-848 groups take several rounds, a heartbeat apart, over one change.
        const bool isNewRound = !m_unsettledSince && (unsettled || reassigned) && sinceLast > 12s;
        if ((arrivals || departures) && sinceLast > 3s) {
            m_rebalances.push_back({at, arrivals, departures});
        } else if (arrivals || departures) {
            m_rebalances.back().arrivals |= arrivals;
            m_rebalances.back().departures |= departures;
        } else if (isNewRound) {
            m_rebalances.push_back({at, true, true});
        }
        if (reassigned)
            m_changedAt = at;
    }
    while (!m_rebalances.empty() && at - m_rebalances.front().at > 20min)
        m_rebalances.pop_front();
    m_members = std::move(members);
    m_assignments = assignments;
    m_unsettledSince = unsettled ? m_unsettledSince.value_or(at) : std::optional<Millis>();
}

Churn ChurnWatch::churn(Millis at) const
{
    Churn churn{.unsettledFor = at - m_unsettledSince.value_or(at)};
    for (const Rebalance &rebalance : m_rebalances) {
        ++churn.rebalances;
        churn.withArrivals += rebalance.arrivals ? 1 : 0;
        churn.withDepartures += rebalance.departures ? 1 : 0;
        churn.span = rebalance.at - m_rebalances.front().at;
        churn.sinceLast = at - rebalance.at;
    }
    return churn;
}

} // namespace lagwarden
