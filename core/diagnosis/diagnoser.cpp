// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/diagnoser.h"

#include "core/diagnosis/drainforecast.h"
#include "core/diagnosis/expiryforecast.h"
#include "core/diagnosis/lossforecast.h"
#include "core/diagnosis/rules.h"

#include <algorithm>

namespace lagwarden {

namespace {

Capacity capacityOf(const Situation &situation)
{
    if (situation.group.members.empty())
        return {};
    std::vector<double> rates;
    std::vector<double> byMember(situation.group.members.size());
    for (const Reader *reader : situation.readersWhere(&Reader::isBehind)) {
        if (reader->member)
            rates.push_back(byMember.at(*reader->member) = reader->out);
    }
    std::ranges::sort(rates);
    double best = situation.past.bestRate.value_or(0);
    for (const Reader &reader : situation.readers)
        best = std::max(best, reader.isBehind() || reader.span == 0ms ? 0 : reader.out);
    if (!rates.empty() && rates[rates.size() / 2] > 0
        && (rates.size() * 2 > situation.readers.size() || rates[rates.size() / 2] >= 0.9 * best))
        return {rates[rates.size() / 2], false, byMember};
    return {best > 0 ? std::optional(best) : std::nullopt, true, byMember};
}

} // namespace

/// A coordinator that moves to another broker is away for some seconds, which is no trouble.
void Diagnoser::diagnoseUnreadable(GroupLag &group, const Assessment &cluster)
{
    constexpr Millis failover = 15s;
    if (group.fault != Fault::Unreachable || cluster.failure) {
        m_unreachableSince.reset();
        return;
    }
    m_unreachableSince = m_unreachableSince.value_or(cluster.at);
    if (m_hasBeenRead && cluster.at.steady - m_unreachableSince->steady < failover)
        return;
    group.findings = {rules::silentCoordinator(group, m_unreachableSince->utc)};
    group.findings.front().isSinceEstimate = !m_hasBeenRead;
}

/// Brings up to date what the rules are told of earlier polls.
void Diagnoser::recall(GroupLag &group, const Assessment &cluster, const ClusterArrivals &arrivals,
                       GroupNotes &notes)
{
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
    m_past.rewind = m_skips.rewind();

    const auto logged = arrivals.coordination.find(group.name);
    const Coordination coordination =
        logged == arrivals.coordination.end() ? Coordination() : logged->second;
    m_past.refusesCommits = coordination.refusesCommits && !group.committing;
    m_departures.note(group, at.steady, coordination.pollInterval);
    m_past.loop = m_departures.loop(group, at.steady);
    m_past.overrunLimit = m_departures.overrunLimit();
}

void Diagnoser::keepWatched(const Diagnoser &watched)
{
    if (watched.m_past.bestRate > m_past.bestRate) {
        m_past.bestRate = watched.m_past.bestRate;
        m_bestRateAt = watched.m_bestRateAt;
    }
    m_past.sawItKeepUp = m_past.sawItKeepUp || watched.m_past.sawItKeepUp;
    m_past.stuckAt.insert(watched.m_past.stuckAt.begin(), watched.m_past.stuckAt.end());
    if (!m_past.calmAt) // Otherwise whatever was wrong has ended since.
        m_hold.keepOnsets(watched.m_hold);
}

void Diagnoser::dropRefuted(const Situation &situation)
{
    using enum FindingCode;
    const std::optional<Loop> &loop = situation.past.loop;
    if (loop || !situation.group.members.empty())
        m_hold.drop(NoConsumers);
    if (loop || situation.isRestarting)
        m_hold.drop(Stalled);
    if (loop) {
        m_hold.drop(RebalanceStorm);
        m_hold.drop(Unassigned);
    }
    if (loop && loop->isEviction)
        m_hold.drop(StuckPartition);
}

void Diagnoser::diagnose(GroupLag &group, const Assessment &cluster,
                         const ClusterArrivals &arrivals, GroupNotes &notes)
{
    if (group.fault != Fault::None)
        return diagnoseUnreadable(group, cluster);
    const Instant at = cluster.at;
    m_hasBeenRead = true;
    m_unreachableSince.reset();
    recall(group, cluster, arrivals, notes);

    const Situation situation = situationOf(group, m_past, cluster.pace);
    for (const Rows *rows : {&situation.stopped, &situation.held, &situation.unread}) {
        for (const PartitionLag *row : *rows)
            group.partitions[row - group.partitions.data()].isStopped = true;
    }
    for (const PartitionLag *row : situation.paused)
        group.partitions[row - group.partitions.data()].isPaused = true;
    group.drain = forecastDrain(situation);
    group.loss = forecastLoss(situation, arrivals);
    group.commitExpiry = forecastCommitExpiry(situation, arrivals);
    group.capacity = capacityOf(situation);
    dropRefuted(situation);
    group.findings = m_hold.pass(applyRules(situation), at, situation.lacksASpeed());
    putUrgentFirst(group.findings);
    addCommitExpiry(group, arrivals);
    // Time to drain does not run ahead of the verdict. Time to data loss does: it must not be late.
    if (group.finding(FindingCode::Healthy))
        group.drain = group.drain.drains == true ? Drain{.drains = true} : Drain();
    learn(situation, at.steady);
    m_past.loop.reset(); // It points into this poll's rows.
}

void Diagnoser::learn(const Situation &situation, Millis at)
{
    m_skips.noteReaders(situation);
    const GroupLag &group = situation.group;
    std::erase_if(m_past.stuckAt, [&group](const auto &entry) {
        const auto row = std::ranges::find(group.partitions, entry.first, &PartitionLag::id);
        return row == group.partitions.end() || (row->backlog && row->committed != entry.second);
    });
    // Where everything stalls at once, the cause is not likely to be in a record.
    constexpr size_t maxRemembered = 8;
    if (!group.members.empty()
        && situation.stopped.size() <= (situation.isStill ? 1 : maxRemembered)) {
        for (const PartitionLag *row : situation.stopped)
            m_past.stuckAt[row->id] = row->committed.value_or(-1);
    }
    if (situation.isStill || !group.commitInterval || group.stillFor >= situation.patience)
        m_movingSince.reset();
    else if (!m_movingSince)
        m_movingSince = at;
    const bool isFailing =
        !situation.stopped.empty() || !situation.readersWhere(&Reader::isFailing).empty();
    if (isFailing)
        m_past.failedAt = m_past.now;
    if (situation.isMeasuring())
        return;
    if (!isFailing && !situation.readersWhere(&Reader::isBehind).empty())
        m_past.gainedAt = m_past.now;
    const bool isBehind =
        !situation.stopped.empty() || !situation.readersWhere(&Reader::isBehind).empty();
    m_past.wasBehind = isBehind;
    if (!isBehind)
        m_past.calmAt = m_past.now;

    // Every error here makes the rate lower, or a slowdown would be found where there is none.
    double total = 0;
    for (const Reader &reader : situation.readers) {
        if (reader.span > 0ms)
            total +=
                reader.isBehind() ? reader.out - 2 * reader.error : std::min(reader.in, reader.out);
    }
    const bool followsJump =
        m_skips.leaptAt()
        && at - *m_skips.leaptAt() < std::max<Millis>(2min, 2 * situation.patience);
    if (total <= 0 || followsJump)
        return;
    const double rate = total / situation.speedUnits();
    m_past.sawItKeepUp =
        m_past.sawItKeepUp
        || (!isBehind && std::ranges::all_of(situation.readers, [](const Reader &reader) {
               return reader.in - reader.out <= reader.error;
           }));
    if (rate > m_past.bestRate || (!isBehind && at - m_bestRateAt > 3h)) {
        m_past.bestRate = rate;
        m_bestRateAt = at;
    }
}

} // namespace lagwarden
