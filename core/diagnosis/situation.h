// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/lag.h"
#include "core/assessment/assessment.h"
#include "core/assessment/groupnotes.h"
#include "core/diagnosis/churn.h"
#include "core/diagnosis/departures.h"

namespace lagwarden {

/// Partitions that share one reader's time. No other reader can help with them.
struct Reader
{
    enum class State { Measuring, Calm, Draining, Level, Growing };

    std::optional<int> member;
    Rows rows;
    double backlog = 0; ///< This is as of the last commit.
    Millis backlogAge{};
    double in = 0;
    double out = 0;
    double error = 0; ///< The uncertainty of `in` minus `out`, in records a second.
    Millis span{};
    State state = State::Measuring;

    /// A speed is that of one member or, where none is known, of one partition.
    double speedUnits() const { return member ? 1 : double(rows.size()); }
    bool isBehind() const { return state >= State::Draining; }
    bool isFailing() const { return state >= State::Level; }
};

/// Commits that went backwards, so that records are read again.
struct Rewind
{
    std::map<TopicPartition, Skip::Range> ranges; ///< Each runs from the new commit to the old.
    Millis at{};                                  ///< UTC.
    std::optional<Millis> doneAt;                 ///< When all were back at their old commits.
};

/// What the rules need from earlier polls, and from the rest of the cluster.
struct GroupPast
{
    Millis now{}; ///< UTC.
    std::set<int> silentBrokers;
    Churn churn;
    Millis movingFor{}; ///< The time since the first commit after a standstill.
    bool readsWithoutMembers = false;
    bool wasBehind = false;
    bool sawItKeepUp = false;
    std::optional<double> bestRate;     ///< The highest mean rate that the readers have sustained.
    std::optional<Millis> hadMembersAt; ///< When the group was last seen with members, in UTC.
    Instant commitsGoneAt;
    Offsets stuckAt; ///< Where commits were stuck under running members, until they move.
    std::optional<Skip> expired;
    std::optional<Skip> jumped;
    std::optional<Rewind> rewind;
    std::optional<Loop> loop;
    std::optional<Millis> overrunLimit; ///< Set if the last member to leave was evicted.
    bool refusesCommits = false;        ///< Its coordinator cannot store any.
    /// In UTC, when some part was last stopped or failing, and when all that was behind last
    /// gained.
    std::optional<Millis> failedAt;
    std::optional<Millis> gainedAt;
    std::optional<Millis> calmAt; ///< In UTC, when nothing was last stopped or behind.
};

/// One group at one poll, sorted out for the rules and forecasts.
struct Situation
{
    const GroupLag &group;
    const GroupPast &past;
    Millis pace{};
    Millis patience{};    ///< How long records may wait for a commit before that means something.
    bool isStill = false; ///< Records wait, and no commit moves anywhere.
    Rows unread;  ///< Records wait on them, and they have no owner or have never had a commit.
    Rows waiting; ///< These have records to read, and are not in `unread`.
    Rows stopped; ///< These are the waiting ones whose commit is overdue.
    Rows paused;  ///< These are not known to be stopped, but records wait and they do not move.
    bool isRestarting = false;   ///< Members have just come back, and may be on their first batch.
    bool isUnproven = false;     ///< A small backlog waits, and no commit has been seen to follow.
    Rows held;                   ///< These are read up to a transaction that stays open.
    std::vector<Reader> readers; ///< They cover rows not unread, stopped or held. Empty if still.

    std::vector<const Reader *> readersWhere(bool (Reader::*test)() const) const;
    double speedUnits() const;
    /// Too many readers have no trend for the others to be compared.
    bool isMeasuring() const;
    /// Some reader has records waiting, and its speed has not been measured.
    bool lacksASpeed() const;
    /// The group's totals. Just after a change the last minute's rates point the wrong way, and
    /// then the readers' trends take their place.
    Totals presentTotals() const;
};

/// How long the oldest record on these rows has waited, as far as is known.
Millis oldestOf(const Rows &rows);
Situation situationOf(const GroupLag &group, const GroupPast &past, Millis pace);

} // namespace lagwarden
