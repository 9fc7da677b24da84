// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"

#include <algorithm>

namespace lagwarden {
namespace {

std::optional<qint64> offsetOf(const std::optional<Reading> &reading)
{
    return reading ? std::optional(reading->offset) : std::nullopt;
}

void takeLog(PartitionLag &row, const PartitionLog &log)
{
    row.leader = log.leader;
    row.replicas = log.replicas;
    row.inSync = log.inSync;
    row.end = offsetOf(log.end);
    if (!row.end)
        return;
    // A start beyond the end is from before the log was cut back.
    if (log.start && log.start->offset <= *row.end)
        row.start = log.start->offset;
    if (log.stable)
        row.stable = std::min(log.stable->offset, *row.end);
}

void compare(PartitionLag &row)
{
    if (row.fault != Fault::None) {
        row.status =
            row.fault == Fault::Denied ? PartitionStatus::Denied : PartitionStatus::Unreachable;
        return;
    }
    const qint64 end = *row.end;
    if (!row.committed) {
        row.status = PartitionStatus::NoCommit;
        if (row.start)
            row.atMost = end - *row.start;
        return;
    }
    const qint64 committed = *row.committed;
    row.lag = end - committed;
    if (committed > end) {
        row.status = PartitionStatus::OutOfRange;
        return;
    }
    if (!row.start && committed < end) { // Any part of the lag may have been deleted.
        row.fault = Fault::Unreachable;
        return;
    }
    const qint64 next = std::max(committed, row.start.value_or(committed));
    row.backlog = end - next;
    row.lost = next - committed;
    // A commit past the last stable offset is a read_uncommitted consumer's: nothing holds it.
    if (row.stable >= next)
        row.held = end - *row.stable;
    if (*row.lost > 0)
        row.status = PartitionStatus::Expired;
    else if (committed == end)
        row.status = PartitionStatus::CaughtUp;
    else if (committed == row.stable)
        row.status = PartitionStatus::OpenTransaction;
    else
        row.status = PartitionStatus::Lagging;
}

PartitionLag measurePartition(const TopicPartition &id, const Group &group, const Topic &topic)
{
    PartitionLag row{.id = id, .fault = group.fault};
    const auto noteFault = [&row](Fault fault) {
        if (row.fault == Fault::None)
            row.fault = fault;
    };
    if (const auto commit = group.commits.find(id); commit != group.commits.end()) {
        noteFault(commit->second.fault);
        if (row.fault == Fault::None)
            row.committed = commit->second.offset;
    }
    noteFault(topic.fault);
    if (size_t(id.partition) < topic.partitions.size()) {
        const PartitionLog &log = topic.partitions[id.partition];
        takeLog(row, log);
        noteFault(log.fault);
    } else {
        noteFault(Fault::NotFound);
    }
    if (!row.end)
        noteFault(Fault::Unreachable);
    compare(row);
    return row;
}

const QString &shortName(const Member &member)
{
    return member.instanceId.isEmpty() ? member.clientId : member.instanceId;
}

} // namespace

GroupLag measureLag(const QString &name, const Group &group, const std::map<QString, Topic> &topics)
{
    GroupLag result{.name = name,
                    .state = group.state,
                    .protocol = group.protocol,
                    .fault = group.fault,
                    .coordinator = group.coordinator,
                    .membersKnown = group.members.has_value(),
                    .neverJoined = group.neverJoined};
    if (group.members) {
        for (const Member &member : *group.members)
            result.members.push_back({member});
    }
    std::ranges::sort(result.members, {}, [](const MemberLag &entry) {
        return std::tie(shortName(entry.member), entry.member.id);
    });

    std::map<TopicPartition, std::optional<int>> owners;
    std::set<QString> assignedTopics;
    for (int index = 0; const MemberLag &entry : result.members) {
        for (const TopicPartition &partition : entry.member.assignment) {
            owners[partition] = index;
            assignedTopics.insert(partition.topic);
        }
        ++index;
    }
    for (const auto &[partition, commit] : group.commits)
        owners.try_emplace(partition);

    static const Topic unread;
    const auto topicNamed = [&topics](const QString &topic) -> const Topic & {
        const auto found = topics.find(topic);
        return found == topics.end() ? unread : found->second;
    };
    for (const QString &topic : group.topics()) {
        for (int partition = 0; partition < int(topicNamed(topic).partitions.size()); ++partition)
            owners.try_emplace({topic, partition});
    }

    // An empty or rebalancing group owns nothing for the moment, but has left nothing.
    const bool settled = group.state == GroupState::Stable && !assignedTopics.empty();
    result.partitions.reserve(owners.size());
    for (const auto &[id, owner] : owners) {
        PartitionLag &row =
            result.partitions.emplace_back(measurePartition(id, group, topicNamed(id.topic)));
        row.member = owner;
        row.topicLeft = settled && !assignedTopics.contains(id.topic);
    }
    return result;
}

void addUp(GroupLag &group)
{
    for (const PartitionLag &partition : group.partitions) {
        if (group.topics.empty() || group.topics.back().name != partition.id.topic)
            group.topics.push_back({partition.id.topic, partition.topicLeft});
        group.topics.back().totals.add(partition);
        group.topics.back().inLately += arrivalRate(partition);
        if (partition.member)
            group.members.at(*partition.member).totals.add(partition);
        if (!partition.topicLeft)
            group.totals.add(partition);
    }
}

} // namespace lagwarden
