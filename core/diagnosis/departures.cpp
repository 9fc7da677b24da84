// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/departures.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// A member that is killed stays listed for session.timeout.ms, which is 45 s by default.
constexpr Millis latestSessionTimeout = 60s;

/// A member's last commit may come some seconds after its last poll, and be seen later still.
Millis slackOf(Millis limit)
{
    return std::min(limit * 3 / 10, std::max<Millis>(7s, limit / 10));
}

QString clientOf(const Member &member)
{
    return member.clientId + u'\n' + member.host;
}

} // namespace

void DepartureWatch::note(const GroupLag &group, Millis at, std::optional<Millis> pollInterval)
{
    constexpr size_t maxDepartures = 60;
    if (pollInterval)
        m_pollInterval = pollInterval;
    if (!group.membersKnown)
        return;
    std::map<QString, Present> before = std::exchange(m_present, {});
    QStringList arrived;
    for (const auto &[member, totals] : group.members) {
        auto known = before.extract(member.id);
        Present &present = known ? m_present.insert(std::move(known)).position->second
                                 : m_present[member.id] = {at, member};
        if (present.seenFirstAt == at)
            arrived << clientOf(member);
        if (!member.assignment.empty() && present.member.assignment != member.assignment)
            present.member = member;
        if (member.pollInterval)
            m_pollInterval = member.pollInterval;
    }
    for (const auto &[id, gone] : before)
        noteDeparture(gone, group, at);
    for (Departure &departure : m_departures) {
        if (!departure.awayFor && arrived.contains(departure.client))
            departure.awayFor = at - departure.at;
    }
    while (!m_departures.empty()
           && (m_departures.size() > maxDepartures || at - m_departures.front().at > 1h))
        m_departures.erase(m_departures.begin());
    // A member that fails on a record does so at once, and says nothing of that setting.
    m_wantsPollInterval = std::ranges::any_of(m_departures, [&](const Departure &departure) {
        return departure.silence >= 4s
               && (!m_pollInterval || (at - departure.at < 90s && !isEviction(departure)));
    });
}

void DepartureWatch::noteDeparture(const Present &gone, const GroupLag &group, Millis at)
{
    Departure departure{at, clientOf(gone.member), at - gone.seenFirstAt};
    const std::set owned(gone.member.assignment.begin(), gone.member.assignment.end());
    // One that came and went within a rebalance may have had any partition.
    for (const PartitionLag &row : group.partitions) {
        if (!row.committed || row.topicLeft || !(owned.empty() || owned.contains(row.id)))
            continue;
        departure.silence = std::min(departure.silence, row.progress.stillFor);
        if (readable(row) > 1)
            departure.waiting.emplace_hint(departure.waiting.end(), row.id, *row.committed);
    }
    if (!departure.waiting.empty())
        m_departures.push_back(std::move(departure));
}

bool DepartureWatch::isEviction(const Departure &departure) const
{
    const Millis silence = departure.silence;
    // A member can first wait as long again for another that is in the middle of a batch.
    if (m_pollInterval)
        return silence >= *m_pollInterval - slackOf(*m_pollInterval)
               && silence <= *m_pollInterval * 3 + 10s;
    return silence > latestSessionTimeout;
}

std::optional<Millis> DepartureWatch::overrunLimit() const
{
    return !m_departures.empty() && isEviction(m_departures.back()) ? m_pollInterval : std::nullopt;
}

/// Returns a loop with no departures if the row is in none.
Loop DepartureWatch::loopAt(const PartitionLag &row, Millis at) const
{
    Loop evictions{.isEviction = true, .isLimitKnown = m_pollInterval.has_value()};
    Loop crashes;
    std::optional<Millis> lastAt;
    std::optional<Millis> countedAt;
    bool leftAtLimit = false;
    for (const Departure &departure : m_departures) {
        const auto stood = departure.waiting.find(row.id);
        if (stood == departure.waiting.end() || stood->second != row.committed)
            continue;
        const bool isAnother = std::exchange(lastAt, departure.at) != departure.at;
        if (isEviction(departure)) {
            evictions.limit = m_pollInterval.value_or(departure.silence);
            const Millis slack = slackOf(evictions.limit);
            // A restart of a stalled group hands a partition on sooner than any could overrun.
            if (!countedAt || departure.at - *countedAt >= evictions.limit - slack) {
                countedAt = departure.at;
                ++evictions.departures;
            }
            leftAtLimit = leftAtLimit || departure.silence <= evictions.limit + slack;
            if (departure.awayFor)
                evictions.batchTime = departure.silence + *departure.awayFor;
        } else if (departure.silence <= latestSessionTimeout) {
            crashes.departures += isAnother ? 1 : 0;
        }
    }
    // One eviction will do if its cause is certain, and the member is back and again silent.
    const bool isBackAndSilent = evictions.isLimitKnown && leftAtLimit && evictions.batchTime
                                 && row.member
                                 && at - *lastAt >= std::min<Millis>(1min, evictions.limit);
    const Millis period = std::max(evictions.limit, evictions.batchTime.value_or(0ms));
    if ((evictions.departures >= 2 || isBackAndSilent)
        && (evictions.isLimitKnown || evictions.batchTime) && at - *lastAt <= 2 * period + 1min)
        return evictions;
    // Kubernetes waits up to five minutes before it starts a crashed container again.
    return crashes.departures >= 3 && at - *lastAt <= 6min ? crashes : Loop();
}

/// A bad record is on the partition that most of the members had when they left.
std::optional<Loop> DepartureWatch::loop(const GroupLag &group, Millis at) const
{
    if (m_departures.empty())
        return std::nullopt;
    const auto weightOf = [](const Loop &loop) {
        return loop.isEviction ? INT_MAX : loop.departures;
    };
    // A commit that is not yet due proves nothing against a record.
    const Millis overdue = std::max<Millis>(15s, group.commitInterval.value_or(0ms) * 5 / 2);
    // A bad record does not stop the members that never get it. Constant rebalancing does.
    const bool stopsBystanders =
        group.stillFor >= overdue && std::ranges::any_of(m_present, [&](const auto &entry) {
            return entry.second.seenFirstAt < at - group.stillFor;
        });
    Loop worst;
    for (const PartitionLag &row : group.partitions) {
        if (row.topicLeft || readable(row) <= 1 || row.progress.stillFor < 15s)
            continue;
        const Loop its = loopAt(row, at);
        if (!its.isEviction && (stopsBystanders || row.progress.stillFor < overdue))
            continue;
        if (weightOf(its) > weightOf(worst))
            worst = its;
        if (its.departures > 0 && weightOf(its) == weightOf(worst))
            worst.rows.push_back(&row);
    }
    return worst.rows.empty() ? std::nullopt : std::optional(worst);
}

} // namespace lagwarden
