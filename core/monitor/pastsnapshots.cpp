// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/pastsnapshots.h"

namespace lagwarden {
namespace {

/// Past starts are not known, so the past shows no loss. A transaction that is still open has
/// been since its first record.
void setOffsets(PartitionLog &log, const PartitionLog &present, qint64 end,
                std::optional<qint64> commit, Instant at)
{
    log.fault = Fault::None;
    log.end = {end, at};
    log.start = {std::min({present.start->offset, commit.value_or(end), end}), at};
    log.stable = {std::min(present.stable ? present.stable->offset : end, end), at};
}

/// Counts the topic's partitions up to the last that is assigned, or all if none is.
size_t assignedCount(const Group &group, const QString &topic, size_t all)
{
    size_t count = 0;
    for (const Member &member : group.members ? *group.members : std::vector<Member>()) {
        for (const TopicPartition &id : member.assignment)
            count = std::max(count, id.topic == topic ? size_t(id.partition) + 1 : 0);
    }
    return count == 0 || group.state != GroupState::Stable ? all : count;
}

} // namespace

Snapshot partOf(const Snapshot &snapshot, const QStringList &groups)
{
    Snapshot part{.at = snapshot.at,
                  .clusterId = snapshot.clusterId,
                  .failure = snapshot.failure,
                  .brokers = snapshot.brokers};
    for (const QString &name : groups) {
        const auto group = snapshot.groups.find(name);
        if (group == snapshot.groups.end())
            continue;
        part.groups.insert(*group);
        for (const QString &topic : group->second.topics()) {
            if (const auto found = snapshot.topics.find(topic); found != snapshot.topics.end())
                part.topics.insert(*found);
        }
    }
    return part;
}

PastSnapshots::PastSnapshots(const Snapshot &present, const GroupLog &log,
                             const std::map<QString, TracedTopic> &traced)
    : m_present(present)
    , m_log(log)
    , m_traced(traced)
    , m_commits(present.groups.begin()->second, log)
    , m_members(present.groups.begin()->second, log, present.topics)
{}

Topic PastSnapshots::topicAt(const QString &name, Group &group, Instant at)
{
    const Topic &present = m_present.topics.at(name);
    const TracedTopic &traced = m_traced.at(name);
    Topic topic{.id = present.id, .fault = present.fault};
    // Kafka does not log when partitions were added. They count from their first sign of life.
    size_t &count = m_partitionCounts[name];
    if (count < present.partitions.size())
        count = std::max(count, assignedCount(group, name, present.partitions.size()));
    auto extent = traced.logs.begin();
    for (int number = 0; const PartitionLog &today : present.partitions) {
        const TopicPartition id{name, number++};
        const std::optional<Commit> commit =
            group.fault == Fault::None ? m_commits.at(id, at.utc) : Commit{.fault = group.fault};
        PartitionLog &log = topic.partitions.emplace_back();
        if (extent != traced.logs.end() && extent->partition == id) {
            const EndCurve &curve = traced.curves[size_t(extent++ - traced.logs.begin())];
            const auto commitAt = [&](Millis time) {
                return group.fault == Fault::None ? m_commits.at(id, time).value_or(Commit()).offset
                                                  : std::nullopt;
            };
            if (const std::optional<qint64> end = curve.at(at.utc, commitAt);
                end && *end <= today.end->offset)
                setOffsets(log, today, *end, commit.value_or(Commit()).offset, at);
        }
        if (commit)
            group.commits[id] = *commit;
        if (commit || !log.end || log.end->offset > 0)
            count = std::max(count, size_t(number));
    }
    topic.partitions.resize(std::min(count, topic.partitions.size()));
    return topic;
}

Snapshot PastSnapshots::at(Millis utc)
{
    const auto &[name, present] = *m_present.groups.begin();
    Snapshot snapshot{.at = m_present.at + (utc - m_present.at.utc),
                      .clusterId = m_present.clusterId};
    Group &group = snapshot.groups[name] = {.protocol = present.protocol,
                                            .neverJoined = present.neverJoined,
                                            .fault = Fault::Unsupported,
                                            .commitsAt = snapshot.at};
    if (m_log.fault == Fault::None && utc >= m_log.wholeFrom) {
        group.fault = Fault::None;
        m_members.fill(group, utc);
    }
    for (const auto &[topic, today] : m_present.topics)
        snapshot.topics[topic] = topicAt(topic, group, snapshot.at);
    return snapshot;
}

} // namespace lagwarden
