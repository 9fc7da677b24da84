// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/teamactivity.h"

namespace lagwarden {

TeamActivity TeamActivity::Reader::read(TeamExchange &exchange, const QString &clusterId)
{
    TeamStore &store = exchange.store();
    if (!store.refresh() || !store.isOn())
        return {};
    if (std::exchange(m_computer, store.computer()) != store.computer())
        m_cursor = 0;
    for (const TeamRecord &record :
         store.read({ReviewAnswer::recordKind}, m_cursor, Instant::now().utc - 7 * 24h))
        m_answers.push_back(ReviewAnswer::in(record));
    const std::vector<TeamState> states = store.states();
    TeamActivity activity{true, exchange.hadOutage(), claimsIn(states), reviewRequestsIn(states),
                          m_answers};
    const auto isElsewhere = [&clusterId](const auto &one) { return one.clusterId != clusterId; };
    std::erase_if(activity.claims, isElsewhere);
    std::erase_if(activity.requests, isElsewhere);
    return activity;
}

const Claim *TeamActivity::othersClaimOn(const QString &subject) const
{
    const auto found = std::ranges::find_if(claims, [&subject](const Claim &claim) {
        return !claim.isOwn && claim.subject == subject;
    });
    return found == claims.end() ? nullptr : &*found;
}

} // namespace lagwarden
