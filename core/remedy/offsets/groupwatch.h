// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/change/guard.h"
#include "core/remedy/offsets/resetplan.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// What earlier watching has shown of how a group commits.
struct CommitHabits
{
    static constexpr Millis minQuiet = 10s;

    /// It is known to commit with no members, as a Flink or Spark job does.
    bool commitsUnjoined = false;

    /// How long its commits must stand still. Members are gone once the group is empty, but a job
    /// that never joins may only be between two commits. What is learnt can only lengthen this.
    Millis quietTime() const { return m_quietTime; }
    void waitAtLeast(Millis time) { m_quietTime = std::max(m_quietTime, time); }
    void noteUnjoined(std::optional<Millis> commitInterval);
    /// A runbook can tell of a job that was stopped before anyone watched it. It may be null.
    void learnFrom(const Runbook *runbook);

private:
    Millis m_quietTime = minQuiet;
};

/// How long to wait for the next commit of a job, whose interval may not be known.
Millis quietTimeFor(std::optional<Millis> commitInterval);

/// Follows fresh readings of one group, to tell whether its consumers have really stopped.
class GroupWatch
{
public:
    explicit GroupWatch(QString group)
        : m_name(std::move(group))
    {}

    void note(Snapshot snapshot);

    const QString &name() const { return m_name; }
    bool hasReading() const { return !m_latest->groups.empty() || m_latest->failure; }
    const Snapshot &latest() const { return *m_latest; }
    /// Null unless the latest reading has the group, with its members.
    const Group *group() const;
    bool isEmpty() const;

    /// How long every reading has shown it empty, with the same commits.
    Millis quietFor() const;
    /// How long it must stay quiet, by what was known before and what this watch has seen.
    Millis quietTime(const CommitHabits &earlier) const;
    bool hasJustMoved() const { return m_hasJustMoved; }
    /// The partitions whose commit has moved since the first reading, the last time that any did.
    const std::vector<TopicPartition> &lastMoved() const { return m_lastMoved; }
    int movesWhileEmpty() const { return m_movesWhileEmpty; }
    /// Its commits have moved more than once while it had no members.
    bool commitsUnjoined() const { return m_movesWhileEmpty > 1; }
    /// The time since the first consumer left. Nothing while all run, or if none was seen running.
    std::optional<Millis> downtime() const;

private:
    QString m_name;
    std::shared_ptr<const Snapshot> m_latest = std::make_shared<const Snapshot>();
    std::shared_ptr<const Snapshot> m_lastReadable;
    std::optional<Millis> m_quietSince;
    std::optional<Instant> m_downSince;
    std::vector<TopicPartition> m_lastMoved;
    size_t m_maxMembers = 0;
    bool m_hasJustMoved = false;
    int m_movesWhileEmpty = 0;
    Millis m_movedAt{};
    Millis m_longestGap{};
};

/// Whether a plan, as it stands, is still the one that was previewed.
Guards planGuards(const ResetPlan &plan, const Snapshot &now);
/// Checks that no consumer is left that could overwrite the new offsets.
Guards stopGuards(const GroupWatch &watch, Millis quietTime);

} // namespace lagwarden
