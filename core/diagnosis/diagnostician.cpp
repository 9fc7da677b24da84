// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/diagnostician.h"

#include "core/diagnosis/rules.h"
#include "core/forecast/drain.h"
#include "core/forecast/expiry.h"
#include "core/forecast/loss.h"

#include <algorithm>

namespace lagwarden {

namespace {

Capacity capacityOf(const Situation &situation)
{
    if (situation.group.members.empty())
        return {};
    std::vector<double> rates;
    std::vector<double> byMember(situation.group.members.size());
    for (const Lane *lane : situation.lanesWhere(&Lane::isBehind)) {
        if (lane->member)
            rates.push_back(byMember.at(*lane->member) = lane->out);
    }
    std::ranges::sort(rates);
    double best = situation.past.bestRate.value_or(0);
    for (const Lane &lane : situation.lanes)
        best = std::max(best, lane.isBehind() || lane.span == 0ms ? 0 : lane.out);
    if (!rates.empty() && rates[rates.size() / 2] > 0
        && (rates.size() * 2 > situation.lanes.size() || rates[rates.size() / 2] >= 0.9 * best))
        return {rates[rates.size() / 2], false, byMember};
    return {best > 0 ? std::optional(best) : std::nullopt, true, byMember};
}

} // namespace

void Diagnostician::diagnose(GroupLag &group, const Assessment &cluster, const LogBook &book,
                             GroupNotes &notes)
{
    if (group.fault != Fault::None)
        return;
    const Instant at = cluster.at;
    if (!group.members.empty())
        m_past.hadMembersAt = at.utc;
    m_past.now = at.utc;
    m_past.churn = m_churn.churn(at.steady);
    m_past.movingFor = at.steady - m_movingSince.value_or(at.steady);
    m_past.silentBrokers.clear();
    for (const Broker &broker : cluster.brokers) {
        if (!broker.answering)
            m_past.silentBrokers.insert(broker.id);
    }
    m_past.readsWithoutMembers =
        (group.neverJoined && !m_past.hadMembersAt) || m_skips.readsWithoutMembers();
    m_skips.note(group, at, m_past, notes);
    group.commitsUnjoined = m_skips.readsWithoutMembers();
    m_past.expired = notes.expired;
    m_past.jumped = notes.jumped;
    m_past.commitsGoneAt = notes.commits.goneAt;

    const Situation situation = situationOf(group, m_past, cluster.pace);
    for (const Rows *rows : {&situation.stopped, &situation.held, &situation.unread}) {
        for (const PartitionLag *row : *rows)
            group.partitions[row - group.partitions.data()].isStopped = true;
    }
    for (const PartitionLag *row : situation.paused)
        group.partitions[row - group.partitions.data()].isPaused = true;
    group.drain = forecastDrain(situation);
    group.loss = forecastLoss(situation, book);
    group.commitExpiry = forecastCommitExpiry(situation, book);
    group.capacity = capacityOf(situation);
    group.findings = m_hold.pass(applyRules(situation), at.steady);
    putUrgentFirst(group.findings);
    addCommitExpiry(group, book);
    // Time to drain does not run ahead of the verdict. Time to data loss does: it must not be late.
    if (group.finding(FindingCode::Healthy))
        group.drain = group.drain.drains == true ? Drain{.drains = true} : Drain();
    learn(situation, at.steady);
}

void Diagnostician::learn(const Situation &situation, Millis at)
{
    m_skips.noteLanes(situation);
    const GroupLag &group = situation.group;
    std::erase_if(m_past.stuckAt, [&group](const auto &entry) {
        const auto row = std::ranges::find(group.partitions, entry.first, &PartitionLag::id);
        return row == group.partitions.end() || (row->backlog && row->committed != entry.second);
    });
    // Where everything stalls at once, the cause is not likely to be in a record.
    constexpr size_t mostRemembered = 8;
    if (!group.members.empty()
        && situation.stopped.size() <= (situation.isStill ? 1 : mostRemembered)) {
        for (const PartitionLag *row : situation.stopped)
            m_past.stuckAt[row->id] = row->committed.value_or(-1);
    }
    if (situation.isStill || !group.commitInterval || group.stillFor >= situation.patience)
        m_movingSince.reset();
    else if (!m_movingSince)
        m_movingSince = at;
    if (situation.isMeasuring())
        return;
    const bool isBehind =
        !situation.stopped.empty() || !situation.lanesWhere(&Lane::isBehind).empty();
    m_past.wasBehind = isBehind;

    // Every error here makes the rate lower, or a slowdown would be found where there is none.
    double total = 0;
    for (const Lane &lane : situation.lanes) {
        if (lane.span > 0ms)
            total += lane.isBehind() ? lane.out - 2 * lane.error : std::min(lane.in, lane.out);
    }
    const bool followsJump =
        m_skips.leaptAt()
        && at - *m_skips.leaptAt() < std::max<Millis>(2min, 2 * situation.patience);
    if (total <= 0 || followsJump)
        return;
    const double rate = total / double(situation.lanes.size());
    m_past.sawItKeepUp =
        m_past.sawItKeepUp
        || (!isBehind && std::ranges::all_of(situation.lanes, [](const Lane &lane) {
               return lane.in - lane.out <= lane.error;
           }));
    if (rate > m_past.bestRate || (!isBehind && at - m_bestRateAt > 3h)) {
        m_past.bestRate = rate;
        m_bestRateAt = at;
    }
}

} // namespace lagwarden
