// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/pastcommits.h"

#include <ranges>

namespace lagwarden {
namespace {

const Commit unknownCommit{.fault = Fault::Unreachable};

/// The log was read after the poll, and its clock is the broker's, so the commit that the poll saw
/// tells best where the past ends.
void dropLaterThanPoll(std::vector<Mark> &marks, const Commit *polled, Millis polledAt)
{
    const qint64 offset = polled ? polled->offset.value_or(GroupLog::deleted) : GroupLog::deleted;
    const auto seen = std::ranges::find(marks | std::views::reverse, offset, &Mark::offset);
    if (seen.base() != marks.begin())
        marks.erase(seen.base(), marks.end());
    else if (!marks.empty() && marks.front().time > polledAt - 10s)
        marks.clear();
}

LoggedPosition positionIn(const GroupLog &log, const Snapshot &present, const Group &group,
                          Millis time)
{
    const PastCommits commits(group, log);
    LoggedPosition found{{.at = time}, true};
    for (const auto &[id, today] : group.commits) {
        const std::optional<Commit> then = commits.at(id, time);
        const auto topic = present.topics.find(id.topic);
        found.isComplete = found.isComplete && (!then || then->offset);
        if (then && then->offset && topic != present.topics.end()) {
            found.position.offsets[id] = *then->offset;
            found.position.topicIds[id.topic] = topic->second.id;
        }
    }
    return found;
}

} // namespace

PastCommits::PastCommits(const Group &present, const GroupLog &log)
    : m_wholeFrom(log.wholeFrom)
{
    for (const auto &[id, commit] : present.commits)
        m_courses[id].beforeMarks = Commit{commit.offset, commit.fault};
    for (const auto &[id, marks] : log.commits) {
        Course &course = m_courses[id];
        course.marks = marks;
        dropLaterThanPoll(course.marks, course.beforeMarks ? &*course.beforeMarks : nullptr,
                          present.commitsAt.utc);
        if (course.marks.empty())
            continue; // With no record since, today's commit has stood all along.
        course.beforeMarks = log.isWhole ? std::nullopt : std::optional(unknownCommit);
        Millis latest{};
        for (Mark &mark : course.marks) {
            latest = mark.time = std::max(latest, mark.time);
            // Commits go with their topic, so those before may be of another topic of this name.
            if (mark.offset == GroupLog::deleted)
                course.knownFrom = mark.time;
        }
    }
}

std::optional<Commit> PastCommits::at(const TopicPartition &id, Millis utc) const
{
    const auto found = m_courses.find(id);
    if (utc < m_wholeFrom || (found != m_courses.end() && utc < found->second.knownFrom))
        return unknownCommit;
    if (found == m_courses.end())
        return std::nullopt;
    const Course &course = found->second;
    const auto next = std::ranges::upper_bound(course.marks, utc, {}, &Mark::time);
    if (next == course.marks.begin())
        return course.beforeMarks;
    return next[-1].offset == GroupLog::deleted ? std::nullopt
                                                : std::optional(Commit{next[-1].offset});
}

std::optional<LoggedPosition> readLoggedPosition(ClusterInspector &inspector, const QString &group,
                                                 Millis time, const std::stop_token &stop)
{
    qint64 byteBudget = 128'000'000;
    const Snapshot present = inspector.examine(group, {}, stop);
    const auto seen = present.groups.find(group);
    if (seen == present.groups.end() || seen->second.fault != Fault::None || time > present.at.utc
        || seen->second.protocol == GroupProtocol::Share)
        return std::nullopt;
    // Some clients commit only what has moved, so a stuck partition's commit may be far older.
    std::optional<LoggedPosition> found;
    for (const Millis from : {time - 1h, time - 8 * 24h}) {
        const GroupLog log = inspector.groupLogs({{group}, from}, byteBudget, stop).front();
        if (log.fault != Fault::None || (found && log.wholeFrom > time))
            break;
        found = positionIn(log, present, seen->second, time);
        if (found->isComplete || log.isCutShort)
            break;
    }
    return found && !found->position.offsets.empty() ? found : std::nullopt;
}

} // namespace lagwarden
