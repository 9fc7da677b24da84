// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/store/positions.h"

namespace lagwarden {

/// Where a group's commits stood at earlier times, from its log and a poll of the present.
class PastCommits
{
public:
    PastCommits(const Group &present, const GroupLog &log);

    /// Returns nothing if there was no commit then, and one with a fault if that is not known.
    std::optional<Commit> at(const TopicPartition &id, Millis utc) const;

private:
    struct Course
    {
        std::vector<Mark> marks;
        Millis knownFrom{};
        std::optional<Commit> beforeMarks;
    };

    std::map<TopicPartition, Course> m_courses;
    Millis m_wholeFrom;
};

struct LoggedPosition
{
    Position position;
    bool isComplete = false; ///< Otherwise it lacks partitions whose commits then are unknown.
};

/// Reads from __consumer_offsets where a group stood at a UTC time. It blocks.
std::optional<LoggedPosition> readLoggedPosition(ClusterInspector &inspector, const QString &group,
                                                 Millis time, const std::stop_token &stop);

} // namespace lagwarden
