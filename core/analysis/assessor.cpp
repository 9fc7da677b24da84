// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/assessor.h"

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
    if (severityOf(group.condition) == Severity::Normal) {
        for (const float value :
             std::span(group.sparkline).last(std::min(recent, group.sparkline.size())))
            backlog = std::fmax(backlog, value);
    }
    return backlog;
}

QString ownerId(const GroupLag &group, const PartitionLag &row)
{
    return row.member ? group.members.at(*row.member).member.id : QString();
}

bool isWorse(const GroupLag &left, const GroupLag &right)
{
    const auto rank = [](const GroupLag &group) {
        return std::tuple(severityOf(group.condition), -backlogToRankBy(group),
                          QStringView(group.name));
    };
    return rank(left) < rank(right);
}

} // namespace

Assessment Assessor::assess(const Snapshot &snapshot, Millis pace)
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
                      .listingComplete = snapshot.listingComplete};
    result.groups.reserve(snapshot.groups.size());
    for (const auto &[name, seen] : snapshot.groups) {
        GroupLag &group = result.groups.emplace_back(measureLag(name, seen, snapshot.topics));
        meterGroup(group, seen.commitsAt, pace);
        addUp(group);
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

void Assessor::noteCommits(const GroupLag &group, GroupMemory &memory, Millis at)
{
    std::map<QString, CommitRhythm> former = std::exchange(memory.rhythms, {});
    for (const PartitionLag &row : group.partitions) {
        const QString owner = ownerId(group, row);
        CommitRhythm &rhythm = memory.rhythms.try_emplace(owner, former[owner]).first->second;
        const auto commit = memory.commits.find(row.id);
        if (row.committed && commit != memory.commits.end()
            && commit->second.meter.advances(*row.committed))
            rhythm.noteCommit(at);
    }
}

void Assessor::meterGroup(GroupLag &group, Instant commitsAt, Millis pace)
{
    GroupMemory &memory = m_groups[group.name];
    noteCommits(group, memory, commitsAt.steady);
    auto &commits = memory.commits;
    std::erase_if(commits, [&group](const auto &entry) {
        return !std::ranges::binary_search(group.partitions, entry.first, std::less(),
                                           &PartitionLag::id);
    });

    std::vector<Millis> intervals;
    std::optional<Millis> stillFor;
    for (PartitionLag &row : group.partitions) {
        if (!row.end)
            continue;
        const TopicMemory &topic = m_topics.at(row.id.topic);
        const PartitionMemory &log = topic.partitions.at(row.id.partition);
        row.added = size_t(row.id.partition) >= topic.firstCount;
        row.in = log.meter.rate();
        if (!row.backlog) {
            if (row.fault == Fault::None)
                commits.erase(row.id);
            continue;
        }
        CommitMemory &commit = commits[row.id];
        if (commit.generation != log.generation)
            commit = {.generation = log.generation};
        commit.meter.add(row, commitsAt, pace,
                         memory.rhythms.at(ownerId(group, row)).isQuickAt(commitsAt.steady));
        row.out = commit.meter.rate();
        group.committing = group.committing || commit.meter.isCommitting();
        stillFor = std::min(stillFor.value_or(Millis::max()), commit.meter.stillFor());
        if (const std::optional<Millis> interval = commit.meter.commitInterval())
            intervals.push_back(*interval);
    }
    group.stillFor = stillFor.value_or(0ms);
    if (!intervals.empty()) {
        const auto median = intervals.begin() + qsizetype(intervals.size() / 2);
        std::ranges::nth_element(intervals, median);
        group.commitInterval = *median;
    }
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
