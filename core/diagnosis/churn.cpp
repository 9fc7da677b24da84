// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/churn.h"

#include <algorithm>

namespace lagwarden {

std::optional<Millis> ChurnWatch::joiningOf(const Member &member, Millis at) const
{
    if (!m_members)
        return std::nullopt;
    const auto known = m_members->find(member.id);
    return known == m_members->end() ? at : known->second;
}

/// Says who came and went since the last poll.
ChurnWatch::Rebalance ChurnWatch::compare(const Joinings &members, Millis at) const
{
    constexpr Millis shortStay = 3min;
    Rebalance change{.at = at, .members = std::ssize(*m_members)};
    if (members == *m_members)
        return change;
    for (const auto &[id, joinedAt] : members)
        change.arrivals |= !m_members->contains(id);
    const auto firstDeparture = std::ranges::find_if(m_rebalances, &Rebalance::departures);
    for (const auto &[id, joinedAt] : *m_members) {
        if (members.contains(id))
            continue;
        change.departures = true;
        change.isRepeat |= firstDeparture != m_rebalances.end() && joinedAt >= firstDeparture->at
                           && at - *joinedAt <= shortStay;
    }
    return change;
}

void ChurnWatch::note(const GroupLag &group, Millis at)
{
    if (group.fault != Fault::None || !group.membersKnown)
        return;
    QList<Joinings::value_type> listed;
    listed.reserve(std::ssize(group.members));
    for (const MemberLag &entry : group.members)
        listed.emplace_back(entry.member.id, joiningOf(entry.member, at));
    Joinings members(std::move(listed));
    const size_t assignments = group.assignmentHash();
    const bool unsettled =
        group.state >= GroupState::PreparingRebalance && group.state <= GroupState::Reconciling;
    if (!m_rebalances.empty() && at - m_rebalances.back().at > 6min)
        m_rebalances.clear();
    if (m_members) {
        const Rebalance change = compare(members, at);
        const bool reassigned = assignments != m_assignments;
        const bool isNewGeneration =
            group.generation && m_generation && group.generation != m_generation;
        const Millis sinceLast = m_rebalances.empty() ? Millis::max() : at - m_rebalances.back().at;
        // Cooperative and KIP-848 groups take several rounds, a heartbeat apart, over one change.
        const bool isNewRound =
            !m_unsettledSince && (unsettled || reassigned || isNewGeneration) && sinceLast > 12s;
        if ((change.arrivals || change.departures) && sinceLast > 3s) {
            m_rebalances.push_back(change);
        } else if (change.arrivals || change.departures) {
            m_rebalances.back().arrivals |= change.arrivals;
            m_rebalances.back().departures |= change.departures;
            m_rebalances.back().isRepeat |= change.isRepeat;
        } else if (isNewRound) {
            m_rebalances.push_back({at, true, true, true});
        }
        if (reassigned)
            m_changedAt = at;
        if (m_members->empty() && !members.empty())
            m_returnedAt = at;
    }
    while (!m_rebalances.empty() && at - m_rebalances.front().at > 20min)
        m_rebalances.erase(m_rebalances.begin());
    m_members = std::move(members);
    m_assignments = assignments;
    m_generation = group.generation;
    m_unsettledSince = unsettled ? m_unsettledSince.value_or(at) : std::optional<Millis>();
}

Churn ChurnWatch::churn(Millis at) const
{
    Churn churn{.unsettledFor = at - m_unsettledSince.value_or(at)};
    if (m_returnedAt && !m_members->empty())
        churn.sinceReturn = at - *m_returnedAt;
    int repeats = 0;
    for (const Rebalance &rebalance : m_rebalances) {
        ++churn.rebalances;
        churn.withArrivals += rebalance.arrivals ? 1 : 0;
        churn.withDepartures += rebalance.departures ? 1 : 0;
        // Members that leave for good, however soon after a deploy, repeat nothing.
        repeats += rebalance.isRepeat ? 1 : 0;
        churn.repeats = rebalance.arrivals ? repeats : churn.repeats;
        churn.mostMembers = std::max(churn.mostMembers, rebalance.members);
        churn.span = rebalance.at - m_rebalances.front().at;
        churn.sinceLast = at - rebalance.at;
    }
    Millis longestGap{};
    for (size_t i = m_rebalances.size(); i-- > 0;) {
        churn.sinceOnset = at - m_rebalances[i].at;
        const Millis gap = i == 0 ? 0ms : m_rebalances[i].at - m_rebalances[i - 1].at;
        if (i + 3 <= m_rebalances.size() && gap > std::max<Millis>(20s, 3 * longestGap))
            break;
        longestGap = std::max(longestGap, gap);
    }
    return churn;
}

} // namespace lagwarden
