// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/assessor.h"

#include "core/analysis/ages.h"
#include "core/analysis/condition.h"
#include "core/analysis/lag.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace lagwarden {
namespace {

/// Calm groups go by their recent peak, or the ripple between commits would shuffle them each poll.
double backlogToRankBy(const GroupLag &group)
{
    constexpr size_t recent = 8;
    double backlog = double(group.lastKnown ? group.lastKnown->backlog : group.totals.backlog.sum);
    if (group.severity() == Severity::Normal) {
        for (const float value :
             std::span(group.sparkline).last(std::min(recent, group.sparkline.size())))
            backlog = std::fmax(backlog, value);
    }
    return backlog;
}

bool isWorse(const GroupLag &left, const GroupLag &right)
{
    const auto rank = [](const GroupLag &group) {
        return std::tuple(group.severity(), group.condition != Condition::DataLost,
                          -backlogToRankBy(group), QStringView(group.name));
    };
    return rank(left) < rank(right);
}

} // namespace

Assessment Assessor::assess(const Snapshot &snapshot, Millis pace, const Probe &probe)
{
    if (snapshot.clusterId != m_clusterId) {
        *this = {};
        m_clusterId = snapshot.clusterId;
    }
    std::erase_if(m_topics,
                  [&](const auto &entry) { return !snapshot.topics.contains(entry.first); });
    std::erase_if(m_groups,
                  [&](const auto &entry) { return !snapshot.groups.contains(entry.first); });
    for (const auto &[name, topic] : snapshot.topics)
        meterTopic(name, topic, pace);

    Assessment result{.at = snapshot.at,
                      .sweepDuration = snapshot.duration,
                      .pace = pace,
                      .requests = snapshot.requests,
                      .clusterId = snapshot.clusterId,
                      .failure = snapshot.failure,
                      .brokers = snapshot.brokers,
                      .listingComplete = snapshot.listingComplete,
                      .groupsLeftOut = snapshot.groupsLeftOut};
    result.groups.reserve(snapshot.groups.size());
    for (const auto &[name, seen] : snapshot.groups)
        result.groups.push_back(measureLag(name, seen, snapshot.topics));
    m_book.note(snapshot);
    if (probe)
        probe(m_book, result.groups);

    for (GroupLag &group : result.groups) {
        const Group &seen = snapshot.groups.at(group.name);
        if (probe)
            dateBacklog(group, m_book, snapshot.at.utc);
        meterGroup(group, seen.commitsAt, pace);
        addUp(group);
        describeTopics(group, m_book);
        for (TopicLag &topic : group.topics) {
            if (const auto known = m_topics.find(topic.name); known != m_topics.end())
                topic.id = known->second.id;
        }
        Diagnostician &diagnostician = m_groups[group.name].diagnostician;
        const auto intended = m_intended.find(group.name);
        diagnostician.setIntended(intended == m_intended.end() ? Offsets() : intended->second);
        diagnostician.diagnose(group, result, m_book);
        group.condition = conditionOf(group);
        remember(group, snapshot.at);
        for (const PartitionLag &partition : group.partitions) {
            if (!partition.topicLeft)
                result.totals.add(partition);
        }
        if (group.partitions.empty()
            && (seen.fault == Fault::Unreachable || seen.fault == Fault::Denied))
            result.totals.add({});
    }
    if (!snapshot.listingComplete)
        result.totals.add({}); // Stands for the groups that a silent broker may have.
    std::ranges::sort(result.groups, isWorse);
    return result;
}

void Assessor::meterTopic(const QString &name, const Topic &topic, Millis pace)
{
    if (topic.partitions.empty())
        return;
    TopicMemory &memory = m_topics[name];
    if (memory.partitions.empty() || memory.id != topic.id)
        memory = {.id = topic.id, .firstCount = topic.partitions.size()};
    memory.partitions.resize(topic.partitions.size(), {.generation = ++m_generations});
    for (size_t i = 0; i < topic.partitions.size(); ++i) {
        const std::optional<Reading> &end = topic.partitions[i].end;
        if (end && memory.partitions[i].meter.add(*end, pace))
            memory.partitions[i].generation = ++m_generations;
    }
}

void Assessor::meterGroup(GroupLag &group, Instant commitsAt, Millis pace)
{
    std::vector<quint64> generations(group.partitions.size());
    const TopicMemory *topic = nullptr;
    const QString *topicName = nullptr;
    for (size_t i = 0; i < group.partitions.size(); ++i) {
        PartitionLag &row = group.partitions[i];
        if (!row.end)
            continue;
        if (!topicName || !topicName->isSharedWith(row.id.topic))
            topic = &m_topics.at(*(topicName = &row.id.topic));
        const PartitionMemory &log = topic->partitions.at(row.id.partition);
        row.added = size_t(row.id.partition) >= topic->firstCount;
        row.in = log.meter.rate();
        generations[i] = log.generation;
    }

    GroupMemory &memory = m_groups[group.name];
    memory.diagnostician.noteMembers(group, commitsAt.steady);
    memory.meter.measure(group, commitsAt, pace, generations, memory.diagnostician.reassignedAt());
    for (PartitionLag &row : group.partitions) {
        if (row.held == 0)
            continue;
        row.progress.heldFor = m_book.partition(row.id)->heldFor();
        row.progress.longestHold = m_book.partition(row.id)->longestHold();
    }
}

void Assessor::acknowledge(const QString &group, Millis upTo)
{
    if (const auto memory = m_groups.find(group); memory != m_groups.end())
        memory->second.diagnostician.acknowledge(upTo);
}

void Assessor::remember(GroupLag &group, Instant at)
{
    GroupMemory &memory = m_groups[group.name];
    const std::optional<qint64> backlog = group.totals.backlog.value();
    if (backlog)
        memory.lastKnown = {*backlog, at};
    else if (group.condition == Condition::Stale)
        group.lastKnown = memory.lastKnown;
    memory.sparkline.add(at.steady, backlog);
    group.sparkline = memory.sparkline.values();
}

} // namespace lagwarden
