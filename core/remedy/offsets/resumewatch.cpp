// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resumewatch.h"

#include "core/base/text.h"
#include "core/remedy/offsets/resetwording.h"

namespace lagwarden {

ResumeWatch::ResumeWatch(ResetPlan plan, PartitionResults results)
    : m_plan(std::move(plan))
    , m_results(std::move(results))
{
    for (const auto &[id, result] : m_results) {
        if (result.state == PartitionResult::Written)
            m_signs[id] = {Waiting, result.now};
    }
}

ResumeWatch::State ResumeWatch::judge(const Move &move, std::optional<qint64> commit) const
{
    if (commit == move.to.offset)
        return Waiting;
    if (!move.to.offset || move.keptOutside) // The consumer's own policy chose where to start.
        return Resumed;
    if (commit < move.to.offset)
        return Overwritten;
    if (move.direction != Direction::Rewind || commit < move.from.offset)
        return Resumed;
    // A replay would not happen to stop at exactly the old offset, short of the end.
    return !m_sawMembers && commit == move.from.offset && commit < move.end ? Overwritten
                                                                            : Unproven;
}

std::optional<AuditEvent> ResumeWatch::note(const Snapshot &snapshot)
{
    const auto group = snapshot.groups.find(m_plan.group);
    if (snapshot.clusterId != m_plan.clusterId || group == snapshot.groups.end())
        return std::nullopt;
    m_sawMembers = m_sawMembers || (group->second.members && !group->second.members->empty());

    bool isNews = false;
    for (const Move &move : m_plan.moves) {
        const auto sign = m_signs.find(move.id);
        const std::optional<Commit> commit = readableCommit(snapshot, m_plan.group, move.id);
        if (sign == m_signs.end() || sign->second.state != Waiting || !commit)
            continue;
        sign->second = {judge(move, commit->offset), commit->offset};
        if (sign->second.state == Overwritten) {
            m_results[move.id] = {PartitionResult::Changed, commit->offset};
            isNews = true;
        }
    }
    return isNews ? std::optional(judgeResults(m_results)) : std::nullopt;
}

std::vector<TopicPartition> ResumeWatch::partitionsThatAre(State state) const
{
    std::vector<TopicPartition> partitions;
    for (const auto &[id, sign] : m_signs) {
        if (sign.state == state)
            partitions.push_back(id);
    }
    return partitions;
}

bool ResumeWatch::hasResumed() const
{
    return m_sawMembers || !partitionsThatAre(Resumed).empty();
}

QString wordFor(const ResumeWatch::Sign &sign)
{
    const QString commit = offsetText({sign.commit});
    switch (sign.state) {
    case ResumeWatch::Waiting:
        return Tr::tr("written; no new commit yet");
    case ResumeWatch::Resumed:
        return Tr::tr("resumed; next commit %1").arg(commit);
    case ResumeWatch::Unproven:
        return Tr::tr("already at %1: a quick replay, or an overwrite").arg(commit);
    case ResumeWatch::Overwritten:
        break;
    }
    return Tr::tr("overwritten with %1").arg(commit);
}

} // namespace lagwarden
