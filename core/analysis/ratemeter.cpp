// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/ratemeter.h"
#include "core/analysis/lag.h"

#include <algorithm>

namespace lagwarden {
namespace {

// Clients commit every 5 s unless told otherwise.
constexpr Millis minOverdue = 8s;

/// The two offsets that a ConsumeMeter follows.
enum Followed : size_t { Committed, End };

} // namespace

Continuity continuity(const std::optional<Instant> &before, Instant now, Millis pace)
{
    if (!before)
        return Continuity::Broken;
    const Millis steady = now.steady - before->steady;
    if (std::chrono::abs(now.utc - before->utc - steady) > 1s)
        return Continuity::Broken;
    return steady > std::max<Millis>(3 * pace, 10s) ? Continuity::AfterGap : Continuity::Steady;
}

bool ProduceMeter::add(const Reading &end, Millis pace)
{
    const bool fell = m_readAt && end.offset < m_end;
    if (fell || continuity(m_readAt, end.at, pace) != Continuity::Steady)
        m_slope.clear();
    m_slope.add(end.at.steady, {end.offset});
    m_readAt = end.at;
    m_end = end.offset;
    return fell;
}

Rate ProduceMeter::rate() const
{
    return m_slope.rate(0, 900ms);
}

void CommitRhythm::noteCommit(Millis at, qint64 advance)
{
    m_advance = advanceAt(at) + advance;
    if (!m_last || at - *m_last > rateWindow / 4)
        m_quickSince = at;
    m_last = at;
}

bool CommitRhythm::isQuickAt(Millis at) const
{
    return m_last == at && at - m_quickSince > 4500ms;
}

void ConsumeMeter::add(const PartitionLag &row, Instant at, Millis pace, qint64 readersAdvance,
                       Millis reassignedAt)
{
    const Continuity link = continuity(m_readAt, at, pace);
    const qint64 committed = row.committed.value_or(-1);
    const bool moved = m_readAt && committed != m_committed;
    // None of these moves tells how much was read in how long.
    const bool restart =
        link == Continuity::Broken || committed < m_committed
        || (moved && (m_expired || m_committed < 0 || link == Continuity::AfterGap));
    const bool isCommit = (moved || readersAdvance > 0) && !restart;
    if (restart) {
        m_slopes.clear();
        m_longWait.reset();
        m_usableFrom = Millis::min();
        m_trough = readable(row);
        m_waitingSince = m_movedAt = at.steady;
        m_moves = 0;
    } else if (isCommit) {
        endWait(row, at.steady, pace, std::max(readersAdvance, committed - m_committed),
                reassignedAt);
    } else if (m_longWait && readable(row) == 0) {
        m_longWait.reset();
    } else if (m_longWait && at.steady - m_waitingSince >= m_longWait->provenAfter) {
        takeLongWaitAsUsual();
    }
    if (moved && !restart) {
        m_movedAt = at.steady;
        m_longestWait = std::max(at.steady - m_unmovedSince, m_longestWait * 9 / 10);
        ++m_moves;
    }
    if (isCommit || readable(row) == 0) {
        m_slopes.add(at.steady, {committed, *row.end});
        m_trough = readable(row);
        m_waitingSince = at.steady;
        // A commit is seen up to a poll late, and may itself trail the reading.
        if (double(m_trough) <= 10 + row.in.perSecond.value_or(0) * toSeconds(pace + 1s))
            m_keptUpAt = at.steady;
    }
    if (restart || moved || readable(row) == 0)
        m_unmovedSince = at.steady;
    m_readAt = at;
    m_committed = committed;
    m_expired = row.status == PartitionStatus::Expired;
}

void ConsumeMeter::endWait(const PartitionLag &row, Millis at, Millis pace, qint64 read,
                           Millis reassignedAt)
{
    // By default, a member that takes longer over a batch is evicted.
    constexpr Millis longestBatch = 5min;
    const Millis wait = at - m_waitingSince;
    const Millis usual = m_commitInterval.value_or(0ms);
    const bool wasOverdue = isOverdue();
    const bool changedHands = reassignedAt > m_waitingSince;
    const std::optional<LongWait> before = std::exchange(m_longWait, std::nullopt);
    const bool isRepeated = before && !changedHands
                            && (wait >= before->length / 2
                                || double(read) / toSeconds(wait + pace) <= 2 * before->speed);
    if (before)
        m_usableFrom = isRepeated ? before->from : m_waitingSince;
    // After a standstill the leap may be a reset, and the standstill is not today's rate.
    if (wasOverdue)
        m_usableFrom = at;
    const qint64 leap = row.committed.value_or(-1) - m_committed;
    // A wait across a change of owner is an outage, however often it comes.
    if (m_intervalsSeen == 0 ? leap > 0
                             : !(changedHands && wasOverdue) && (leap > 0 || m_trough > 0))
        learnInterval(wait, leap, row.in);
    if (isRepeated)
        m_commitInterval = std::max(m_commitInterval, std::optional(before->length));
    // The time since the new owner took over was its first batch, and the next may be as long.
    if (changedHands && wasOverdue && row.member)
        m_commitInterval =
            std::max(m_commitInterval, std::optional(std::min<Millis>(at - reassignedAt, 1min)));
    if (!wasOverdue || changedHands || wait > longestBatch || m_moves < (row.member ? 1 : 3))
        return;
    // A slow batch holds no more than could be read before. A greater leap is a reset.
    const double formerRate =
        std::max(m_slopes.rate(Committed, 0ms).perSecond, row.in.perSecond).value_or(0);
    if (double(leap) > 1000 + 1.5 * formerRate * toSeconds(wait))
        return;
    m_longWait = {m_waitingSince, wait, std::max({minOverdue, usual * 3 / 2, wait * 2 / 5}),
                  double(read) / toSeconds(wait)};
    if (isRepeated)
        takeLongWaitAsUsual();
}

void ConsumeMeter::takeLongWaitAsUsual()
{
    m_usableFrom = m_longWait->from;
    m_commitInterval = std::max(m_commitInterval, std::optional(m_longWait->length));
}

std::optional<Trend> ConsumeMeter::trend(Millis preferred, Millis limit) const
{
    const std::optional<Millis> from =
        m_slopes.firstUsable(preferred, std::max(limit, m_usableFrom));
    if (!from)
        return std::nullopt;
    return Trend{*m_slopes.rate(End, 0ms, *from).perSecond,
                 *m_slopes.rate(Committed, 0ms, *from).perSecond, m_slopes.lastAt() - *from};
}

Progress ConsumeMeter::progress() const
{
    return {.trough = m_trough,
            .troughAge = m_readAt->steady - m_waitingSince,
            .unmovedFor = m_readAt->steady - m_unmovedSince,
            .stillFor = stillFor(),
            .commitInterval = m_commitInterval,
            .moves = m_moves,
            .longestWait = m_longestWait,
            .behindFor = m_keptUpAt ? std::optional(m_readAt->steady - *m_keptUpAt) : std::nullopt};
}

void ConsumeMeter::learnInterval(Millis wait, qint64 leap, const Rate &in)
{
    constexpr Millis longestGuess = 15min;
    const std::optional<Millis> standstill = std::exchange(m_standstill, std::nullopt);
    if (++m_intervalsSeen == 1) {
        // The first wait began when watching did. How long the committed records took to arrive
        // says more.
        const double rate = in.perSecond.value_or(0);
        const Millis worth(qint64(std::min(toSeconds(longestGuess), double(leap) / rate) * 1000));
        m_commitInterval =
            std::min(rate > 0 ? std::clamp(wait, worth, 3 * worth) : wait, longestGuess);
    } else if (wait >= overdueAfter() && !standstill) {
        // One standstill is an outage; two in a row are the new rhythm.
        m_standstill = wait;
        *m_commitInterval *= 2;
    } else if (m_intervalsSeen == 2) {
        m_commitInterval = wait;
    } else {
        // A longer wait counts at once and fades, so that uneven commits do not read as stops.
        const Millis counted =
            wait < overdueAfter() ? wait : std::min(wait, standstill.value_or(wait));
        m_commitInterval = std::max(counted, *m_commitInterval * 7 / 10);
    }
}

Millis ConsumeMeter::overdueAfter() const
{
    return std::max(minOverdue, m_commitInterval.value_or(0ms) * 5 / 2);
}

bool ConsumeMeter::isOverdue() const
{
    return m_readAt && m_readAt->steady - m_waitingSince >= overdueAfter();
}

bool ConsumeMeter::isCommitting() const
{
    return m_moves > 0 && stillFor() < overdueAfter();
}

Rate ConsumeMeter::rate() const
{
    return isOverdue() || m_committed < 0 ? Rate{0.0}
                                          : m_slopes.rate(Committed, 2900ms, m_usableFrom);
}

} // namespace lagwarden
