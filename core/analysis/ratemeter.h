// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/offsetslopes.h"
#include "core/assessment/assessment.h"

namespace lagwarden {

enum class Continuity {
    Steady,
    AfterGap, ///< Several polls were missed.
    Broken,   ///< It is the first reading, or the two clocks disagree, as after a sleep.
};

Continuity continuity(const std::optional<Instant> &before, Instant now, Millis pace);

/// A partition's produce rate, from its end offsets.
class ProduceMeter
{
public:
    /// Returns true when the end offset fell: the log was recreated or truncated.
    bool add(const Reading &end, Millis pace);
    Rate rate() const;

private:
    OffsetSlopes<1> m_slope;
    std::optional<Instant> m_readAt;
    qint64 m_end = 0;
};

/// Whether a consumer is committing often. Under backlog it reads its partitions in turns, and
/// each commit then also tells where the ones that did not move are.
class CommitRhythm
{
public:
    void noteCommit(Millis at, qint64 advance);
    /// A single checkpoint whose commits straddle two polls does not count as quick.
    bool isQuickAt(Millis at) const;
    /// How far it committed at that poll, on all its partitions together.
    qint64 advanceAt(Millis at) const { return m_last == at ? m_advance : 0; }

private:
    std::optional<Millis> m_last;
    Millis m_quickSince{};
    qint64 m_advance = 0;
};

/// A group's consume rate on one partition. A commit says where the consumer is only at the moment
/// it moves, or while it equals the end, so the rate is measured between such moments alone.
class ConsumeMeter
{
public:
    qint64 advanceTo(qint64 committed) const
    {
        return m_readAt && m_committed >= 0 ? std::max<qint64>(0, committed - m_committed) : 0;
    }
    /// `row` must have a backlog. `readersAdvance` is how far its consumer is known to have just
    /// committed, on whichever partitions. `reassignedAt` is when they last changed hands.
    void add(const PartitionLag &row, Instant at, Millis pace, qint64 readersAdvance,
             Millis reassignedAt);
    Rate rate() const;

    /// The arguments are those of OffsetSlopes::firstUsable().
    std::optional<Trend> trend(Millis preferred, Millis limit) const;
    /// Leaves the trend, and the fields on turns and transactions, for the caller to fill in.
    Progress progress() const;
    bool isCommitting() const;
    Millis stillFor() const { return m_readAt ? m_readAt->steady - m_movedAt : 0ms; }

private:
    /// A wait for a commit that was far longer than usual. It was an outage if reading then
    /// goes much faster, and otherwise the time that a batch now takes.
    struct LongWait
    {
        Millis from{};
        Millis length{};
        Millis provenAfter{};
        double speed = 0;
    };

    void endWait(const PartitionLag &row, Millis at, Millis pace, qint64 read, Millis reassignedAt);
    void takeLongWaitAsUsual();
    void learnInterval(Millis wait, qint64 leap, const Rate &in);
    Millis overdueAfter() const;
    bool isOverdue() const;

    OffsetSlopes<2> m_slopes; ///< Follows the commit, and the end offset at the same moments.
    std::optional<Instant> m_readAt;
    std::optional<Millis> m_commitInterval;
    qint64 m_trough = 0;
    Millis m_unmovedSince{};
    Millis m_waitingSince{}; ///< The last moment at which the position was known.
    Millis m_movedAt{};
    std::optional<Millis> m_standstill; ///< The last wait, if it was far longer than usual.
    std::optional<LongWait> m_longWait;
    Millis m_usableFrom = Millis::min(); ///< Earlier points say nothing of the present rate.
    std::optional<Millis> m_keptUpAt;
    int m_intervalsSeen = 0;
    int m_moves = 0;
    Millis m_longestWait{};
    qint64 m_committed = 0; ///< It is -1 for a backlog with no commit.
    bool m_expired = false;
};

} // namespace lagwarden
