// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/partitionarrivals.h"

#include <algorithm>

namespace lagwarden {

namespace {

constexpr Millis clockTolerance = 5s;

bool isTrusted(const Head &head)
{
    return head.kind == Head::Kind::Record || head.kind == Head::Kind::Bracketed;
}

} // namespace

bool PartitionArrivals::isPlausible(Millis stamp, Millis now)
{
    // Kafka dates from 2011. Earlier stamps are zeros, or seconds taken for milliseconds.
    constexpr Millis year2011 = 1'293'840'000s;
    return stamp >= year2011 && stamp <= now + clockTolerance;
}

void PartitionArrivals::noteLog(const PartitionLog &log)
{
    if (!log.end)
        return;
    const Mark mark{log.end->offset, log.end->at.utc};
    if (const std::optional<Mark> last = m_growth.last();
        last && (mark.offset < last->offset || mark.time < last->time))
        *this = {}; // The log was cut back, or the clock was.
    m_growth.add(mark);
    if (!m_firstWatched)
        m_firstWatched = mark;
    if (log.start) {
        if (m_start && log.start->offset > *m_start)
            m_minKept = std::min(m_minKept.value_or(mark.offset), mark.offset - log.start->offset);
        m_start = log.start->offset;
    }
    noteHold(log);
}

void PartitionArrivals::noteHold(const PartitionLog &log)
{
    if (!log.stable)
        return;
    if (m_heldAt && m_heldAt->offset == log.stable->offset) {
        m_heldFor = log.stable->at.steady - m_heldAt->at.steady;
        return;
    }
    if (m_heldAt)
        m_longestHold = std::max(m_heldFor, m_longestHold * 9 / 10);
    m_heldAt = log.stable->offset < log.end->offset ? log.stable : std::nullopt;
    m_heldFor = 0ms;
}

void PartitionArrivals::noteMark(Mark mark)
{
    if (m_firstWatched && mark.time < m_firstWatched->time)
        m_growth.add(mark);
}

void PartitionArrivals::adopt(const PartitionArrivals &past)
{
    for (const Mark &mark : past.m_growth.marks())
        noteMark(mark);
    m_heldAt = past.m_heldAt;
    m_heldFor = past.m_heldFor;
    m_longestHold = std::max(m_longestHold, past.m_longestHold);
}

void PartitionArrivals::noteHead(qint64 from, Head head)
{
    m_lastProbed = head.learntAt;
    if (isTrusted(head)
        && !(head.stamp && isPlausible(*head.stamp, head.learntAt)
             && agreesWithWatching(head, head.learntAt)))
        head.kind = head.stamp ? Head::Kind::WrongTimestamp : Head::Kind::NoTimestamp;
    m_heads[from] = head;
}

/// A record that was seen to arrive cannot be much older or younger than that.
bool PartitionArrivals::agreesWithWatching(const Head &head, Millis now) const
{
    const Bracket seen = m_growth.around(head.offset);
    if (!m_firstWatched || !seen.after)
        return true;
    if (*head.stamp > std::max(seen.after->time, m_firstWatched->time) + clockTolerance)
        return false;
    if (head.offset < m_firstWatched->offset || !seen.before)
        return true;
    return *head.stamp >= seen.before->time - std::max<Millis>(30s, (now - seen.before->time) / 10);
}

void PartitionArrivals::keepHeadsFor(const std::vector<qint64> &offsets)
{
    if (m_heads.empty())
        return;
    std::map<qint64, Head> kept;
    for (const qint64 offset : offsets) {
        if (const auto next = m_heads.upper_bound(offset); next != m_heads.begin())
            kept.insert(*std::prev(next));
    }
    m_heads = std::move(kept);
}

const Head *PartitionArrivals::headAt(qint64 from, qint64 readableEnd) const
{
    const auto next = m_heads.upper_bound(from);
    if (next == m_heads.begin())
        return nullptr;
    const Head &head = std::prev(next)->second;
    const bool outgrown = head.kind == Head::Kind::MarkersOnly && readableEnd > head.offset;
    return from <= head.offset && !outgrown ? &head : nullptr;
}

std::optional<Millis> PartitionArrivals::arrivalOf(qint64 offset, Millis now) const
{
    Bracket bracket = m_growth.around(offset);
    if (const auto next = m_heads.upper_bound(offset); next != m_heads.begin()) {
        const Head &nearest = std::prev(next)->second;
        if (nearest.offset > offset) { // Markers, or a gap left by compaction.
            offset = nearest.offset;
            bracket = m_growth.around(offset);
        }
        if (isTrusted(nearest))
            bracket.narrow(offset, {nearest.offset, *nearest.stamp});
    }
    if (!bracket.before || !bracket.after || bracket.after->time < bracket.before->time)
        return std::nullopt;

    // Traffic may have come in bursts, so a guess is good only near a mark.
    const Millis guess = bracket.interpolate(offset);
    const bool isNarrow =
        bracket.after->time - bracket.before->time <= std::max<Millis>(10s, (now - guess) / 2);
    const bool isJustPast =
        (offset - bracket.before->offset) * 10 <= bracket.after->offset - bracket.before->offset;
    const bool followsHead = !m_heads.empty() && isJustPast && offset > bracket.before->offset;
    return isNarrow || followsHead ? std::optional(guess) : std::nullopt;
}

Age PartitionArrivals::ageAt(qint64 from, qint64 readableEnd, Millis now) const
{
    const Head *head = headAt(from, readableEnd);
    const auto since = [now](Millis time) { return std::max(0ms, now - time); };
    if (head && head->kind == Head::Kind::Record)
        return {since(*head->stamp), Age::Doubt::None};

    Age age;
    const bool sawRecord = head && !isTrusted(*head);
    if (sawRecord)
        age.doubt = head->kind == Head::Kind::NoTimestamp ? Age::Doubt::NoTimestamp
                                                          : Age::Doubt::WrongTimestamp;
    std::optional<Millis> arrival = head && isTrusted(*head) ? head->stamp : arrivalOf(from, now);
    // A record that is there has waited at least since the log was first known to hold it.
    if (const auto after = !arrival && sawRecord ? m_growth.around(from).after : std::nullopt)
        arrival = std::min(after->time, head->nearbyStamp.value_or(after->time));
    // A few offsets that stay unread are likely transaction markers, which only reading can tell.
    constexpr qint64 fewOffsets = 10;
    if (arrival && (sawRecord || readableEnd - from >= fewOffsets || since(*arrival) < 30s))
        age.value = since(*arrival);
    return age;
}

std::optional<Millis> PartitionArrivals::earliestLastArrival(qint64 end) const
{
    const std::optional<Mark> before = m_growth.around(end - 1).before;
    return before ? std::optional(before->time) : std::nullopt;
}

std::optional<Millis> PartitionArrivals::latestLastArrival(qint64 end) const
{
    const std::optional<Mark> after = m_growth.around(end - 1).after;
    return after ? std::optional(after->time) : std::nullopt;
}

std::optional<PartitionArrivals::Dating>
PartitionArrivals::datingOf(qint64 from, qint64 readableEnd, Millis now) const
{
    const Age age = ageAt(from, readableEnd, now);
    const Head *head = headAt(from, readableEnd);
    std::optional<Millis> arrival = age.value ? std::optional(now - *age.value) : std::nullopt;
    if (from >= readableEnd)
        arrival = now;
    // Retention goes by a stamp even when it is wrong, and the next ones are likely as wrong.
    if (head && head->stamp && *head->stamp < arrival.value_or(now))
        return Dating{{from, *head->stamp}, arrival.value_or(*head->stamp) - *head->stamp};
    return arrival ? std::optional(Dating{{from, *arrival}}) : std::nullopt;
}

std::vector<Mark> PartitionArrivals::stampsFrom(const Dating &dating) const
{
    std::vector<Mark> stamps{dating.first};
    for (const Mark &mark : m_growth.marks()) {
        if (mark.offset > dating.first.offset)
            stamps.push_back(
                {mark.offset, std::max(mark.time - dating.earlyBy, stamps.back().time)});
    }
    return stamps;
}

} // namespace lagwarden
