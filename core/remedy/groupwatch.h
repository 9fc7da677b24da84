// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/remedy/guard.h"
#include "core/remedy/resetplan.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// What earlier watching has shown of how a group commits.
struct Habits
{
    bool commitsUnjoined = false;
    std::optional<Millis> commitInterval;

    /// How long its commits must stand still. Members are gone once the group is empty, but one
    /// that never joins may only be between two commits.
    Millis quietTime() const;
    /// A runbook can tell of a job that was stopped before anyone watched it.
    void learnFrom(const Runbook *runbook);

    static constexpr Millis leastQuiet = 10s;
};

/// Follows fresh readings of one group, to tell whether its consumers have really stopped.
class GroupWatch
{
public:
    explicit GroupWatch(QString group)
        : m_name(std::move(group))
    {}

    void note(Snapshot snapshot);

    bool hasReading() const { return m_latest != nullptr; }
    const Snapshot &latest() const { return *m_latest; }
    /// Null unless the latest reading has the group, with its members.
    const Group *group() const;
    bool isEmpty() const;

    /// How long every reading has shown it empty, with the same commits.
    Millis quietFor() const;
    /// How long that must be, by what was known before and what this watch has seen.
    Millis quietTime(const Habits &earlier) const;
    bool hasJustMoved() const { return m_hasJustMoved; }
    /// The partitions whose commit has moved since the first reading, the last time that any did.
    const std::vector<TopicPartition> &lastMoved() const { return m_lastMoved; }
    /// Its commits have moved more than once while it had no members.
    bool commitsUnjoined() const { return m_movesWhileEmpty > 1; }
    /// Since the first consumer left. Nothing while all run, or if none was seen running.
    std::optional<Millis> downtime() const;

private:
    QString m_name;
    std::shared_ptr<const Snapshot> m_latest;
    std::shared_ptr<const Snapshot> m_lastReadable;
    std::optional<Millis> m_quietSince;
    std::optional<Instant> m_downSince;
    std::vector<TopicPartition> m_lastMoved;
    size_t m_mostMembers = 0;
    bool m_hasJustMoved = false;
    int m_movesWhileEmpty = 0;
    Millis m_movedAt{};
    Millis m_longestGap{};
};

/// How long a plan, and so an approval of it, can be used.
constexpr Millis planLifetime = 4h;

/// The plan with the commits and log ranges of the latest reading.
ResetPlan asItStands(ResetPlan plan, const GroupWatch &watch);
/// Whether a plan, as it stands, is still the one that was previewed.
Guards planGuards(const ResetPlan &plan, const GroupWatch &watch);
/// Whether anything could overwrite it.
Guards stopGuards(const GroupWatch &watch, Millis quietTime);

} // namespace lagwarden
