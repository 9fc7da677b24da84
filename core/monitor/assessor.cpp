// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/assessor.h"

#include "core/analysis/ages.h"
#include "core/analysis/commitwatch.h"
#include "core/analysis/condition.h"
#include "core/analysis/lag.h"
#include "core/arrivals/timesearch.h"
#include "core/diagnosis/sharedcauses.h"

#include <algorithm>

namespace lagwarden {
void Assessor::setCluster(const QString &clusterId)
{
    if (clusterId == m_clusterId)
        return;
    AlarmLevels alarms = std::move(m_alarms);
    *this = {};
    m_alarms = std::move(alarms);
    m_clusterId = clusterId;
}

Assessment Assessor::assess(const Snapshot &snapshot, Millis pace, const Probe &probe)
{
    setCluster(snapshot.clusterId);
    m_watchedSince = m_watchedSince.value_or(snapshot.at.steady);
    std::erase_if(m_topics,
                  [&](const auto &entry) { return !snapshot.topics.contains(entry.first); });
    std::erase_if(m_groups,
                  [&](const auto &entry) { return !snapshot.groups.contains(entry.first); });
    std::erase_if(m_arrivals.coordination,
                  [&](const auto &entry) { return !snapshot.groups.contains(entry.first); });
    for (const auto &[name, topic] : snapshot.topics) {
        if (topic.partitions.empty())
            continue;
        meterTopic(name, topic, pace);
        m_topics.at(name).inflow.note(topic, snapshot.at, pace);
    }

    Assessment result{.at = snapshot.at,
                      .sweepDuration = snapshot.duration,
                      .pace = pace,
                      .requests = snapshot.requests,
                      .clusterId = snapshot.clusterId,
                      .failure = snapshot.failure,
                      .brokers = snapshot.brokers,
                      .listingComplete = snapshot.listingComplete,
                      .groupsLeftOut = snapshot.groupsLeftOut,
                      .watchedFor = snapshot.at.steady - *m_watchedSince};
    result.groups.reserve(snapshot.groups.size());
    for (const auto &[name, seen] : snapshot.groups) {
        if (std::optional<GroupLag> group = measure(name, seen, snapshot))
            result.groups.push_back(std::move(*group));
    }
    m_arrivals.note(snapshot);
    reviewUnread(result.groups, snapshot.at);
    if (probe) {
        probe(m_arrivals, result.groups);
        // What was learnt can show more to be unread, and that needs dating too.
        if (reviewUnread(result.groups, snapshot.at))
            probe(m_arrivals, result.groups);
    }

    std::vector<const GroupLag *> all;
    all.reserve(result.groups.size());
    for (GroupLag &group : result.groups) {
        if (probe)
            dateBacklog(group, m_arrivals, snapshot.at.utc);
        meterGroup(group, snapshot.groups.at(group.name).commitsAt, pace);
        addUp(group);
        describeTopics(group, m_arrivals);
        diagnose(group, result);
        remember(group, snapshot.at);
        all.push_back(&group);
    }
    std::erase_if(m_notes, [](const auto &entry) { return entry.second == GroupNotes(); });
    result.totals = totalsOf(all, snapshot.listingComplete);
    rank(result.groups, m_alarms);
    result.findings = findSharedCauses(result);
    return result;
}

/// A group that has gone with records unread is still shown, from its last commits.
std::optional<GroupLag> Assessor::measure(const QString &name, const Group &seen,
                                          const Snapshot &snapshot)
{
    GroupNotes &notes = m_notes[name];
    noticeGoneCommits(notes, seen, snapshot.topics, intendedFor(name), snapshot.at);
    const Offsets &gone = notes.commits.gone;
    const bool isGone = seen.fault == Fault::NotFound;
    if (isGone && gone.empty()) {
        notes.commits = {};
        if (seen.isOnlyExpected)
            return std::nullopt;
    }
    const Group former{.state = GroupState::Dead,
                       .protocol = seen.protocol,
                       .coordinator = seen.coordinator,
                       .members = std::vector<Member>(),
                       .fault = Fault::None};
    GroupLag group =
        measureLag(name, isGone && !gone.empty() ? former : seen, snapshot.topics, gone);
    group.wasDeleted = !gone.empty() && notes.commits.wereDeleted;
    return group;
}

bool Assessor::reviewUnread(std::vector<GroupLag> &groups, Instant at)
{
    bool hasGained = false;
    for (GroupLag &group : groups) {
        hasGained |= m_groups[group.name].unread.review(group, m_arrivals,
                                                        m_notes[group.name].dismissedTopics, at);
    }
    return hasGained;
}

void Assessor::diagnose(GroupLag &group, const Assessment &cluster)
{
    GroupMemory &memory = m_groups[group.name];
    GroupNotes &notes = m_notes[group.name];
    for (TopicLag &topic : group.topics) {
        if (const auto known = m_topics.find(topic.name); known != m_topics.end()) {
            TopicArrivals &arrivals = *m_arrivals.topic(topic.name);
            topic.id = known->second.id;
            topic.inflow = known->second.inflow.inflow();
            arrivals.wantsPauses = topic.inflow.silentFor >= 15s && topic.inflow.flowedFor >= 30s
                                   && topic.inflow.silentFor < InflowWatch::longPause;
            if (arrivals.flowedYesterday && topic.inflow.longestPause >= Pauses::night)
                topic.inflow.longestPause = 0ms;
            topic.inflow.longestPause = std::max(topic.inflow.longestPause, arrivals.longestPause);
        }
        topic.isDismissed = notes.dismissedTopics.contains(topic.name);
    }
    memory.diagnoser.setIntended(intendedFor(group.name));
    memory.diagnoser.diagnose(group, cluster, m_arrivals, notes);
    group.condition = conditionOf(group);

    memory.unread.noteCommitInterval(group.commitInterval);
    keepLastCommits(notes.commits, group,
                    m_arrivals.commitLog ? m_arrivals.commitLog->retention : std::nullopt,
                    cluster.at);
    askForMore(group, memory.diagnoser);
    if (cluster.at.utc - notes.acknowledgedJump.value_or(cluster.at.utc) > 2h)
        notes.acknowledgedJump.reset();
    // A topic that the group has taken up again is watched as any other.
    std::erase_if(notes.dismissedTopics, [&group](const QString &topic) {
        const auto rows = std::ranges::equal_range(
            group.partitions, topic, {}, [](const PartitionLag &row) { return row.id.topic; });
        return std::ranges::any_of(rows, [](const PartitionLag &row) {
            return row.progress.moves > 0 && row.progress.stillFor == 0ms;
        });
    });
}

/// Leaves word for the probe of what would settle the group's diagnosis.
void Assessor::askForMore(const GroupLag &group, const Diagnoser &diagnoser)
{
    using enum FindingCode;
    for (const PartitionLag &row : group.partitions) {
        if (row.isPaused && row.member)
            m_arrivals.topic(row.id.topic)->wantsStoredSize = true;
    }
    const bool cannotCommit = group.finding(Stalled) || group.finding(RebalanceStorm)
                              || group.finding(CommitsStopped) || group.finding(CoordinatorTrouble);
    if (group.fault == Fault::None && (cannotCommit || diagnoser.wantsPollInterval()))
        m_arrivals.coordination[group.name].wantsPollInterval = diagnoser.wantsPollInterval();
    else
        m_arrivals.coordination.erase(group.name);
}

/// Does nothing if the past has less of the topic than is known already.
void Assessor::adoptTopic(const Assessor &past, const QString &name)
{
    const auto own = m_topics.find(name);
    const TopicMemory &earlier = past.m_topics.at(name);
    if (own == m_topics.end() || own->second.id != earlier.id
        || own->second.partitions.size() != earlier.partitions.size())
        return;
    TopicArrivals &arrivals = *m_arrivals.topic(name);
    const TopicArrivals &earlierArrivals = *past.m_arrivals.topic(name);
    if (earlier.inflow.watchedSince() >= own->second.inflow.watchedSince())
        return;
    for (size_t i = 0; i < earlier.partitions.size(); ++i) {
        own->second.partitions[i].meter = earlier.partitions[i].meter;
        arrivals.partitions.at(i).adopt(earlierArrivals.partitions.at(i));
    }
    own->second.inflow = earlier.inflow;
    const std::vector<Mark> &marks = arrivals.total.marks();
    if (marks.empty() || marks.front().time > earlier.inflow.watchedSince())
        arrivals.total = earlierArrivals.total;
    arrivals.flowedYesterday = earlierArrivals.flowedYesterday;
    arrivals.longestPause = std::max(arrivals.longestPause, earlierArrivals.longestPause);
}

void Assessor::adopt(Assessor &past, const QString &group, const GroupLog *log)
{
    if (past.m_clusterId != m_clusterId)
        return;
    for (const auto &[name, topic] : past.m_topics)
        adoptTopic(past, name);
    const auto own = m_groups.find(group);
    const auto earlier = past.m_groups.find(group);
    if (own == m_groups.end() || earlier == past.m_groups.end())
        return;
    if (log) {
        earlier->second.diagnoser.keepWatched(own->second.diagnoser);
        own->second = std::move(earlier->second);
        own->second.meter.forgetGenerations();
        m_arrivals.coordination[group].take(*log);
    }
    own->second.diagnoser.hurry();
    GroupNotes &notes = m_notes[group];
    const std::optional<Skip> &jumped = past.m_notes[group].jumped;
    if (log && jumped && !notes.jumped
        && jumped->at.utc > notes.acknowledgedJump.value_or(0ms) + 1min) {
        notes.jumped = jumped;
        notes.jumped->isRebuilt = true;
    }
}

const Offsets &Assessor::intendedFor(const QString &group) const
{
    static const Offsets none;
    const auto intended = m_intended.find(group);
    return intended == m_intended.end() ? none : intended->second;
}

std::map<QString, std::set<QString>> Assessor::expectedGroups() const
{
    std::map<QString, std::set<QString>> expected;
    for (const auto &[group, notes] : m_notes) {
        if (notes.commits.standing.empty() && notes.commits.gone.empty())
            continue;
        for (const auto &[topic, id] : notes.commits.topicIds)
            expected[group].insert(topic);
    }
    return expected;
}

void Assessor::meterTopic(const QString &name, const Topic &topic, Millis pace)
{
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
    memory.diagnoser.noteMembers(group, commitsAt.steady);
    memory.meter.measure(group, commitsAt, pace, generations, memory.diagnoser.reassignedAt());
    for (PartitionLag &row : group.partitions) {
        if (row.held == 0)
            continue;
        row.progress.heldFor = m_arrivals.partition(row.id)->heldFor();
        row.progress.longestHold = m_arrivals.partition(row.id)->longestHold();
    }
}

void Assessor::acknowledge(const QString &group, Millis upTo)
{
    if (const auto notes = m_notes.find(group); notes != m_notes.end())
        notes->second.acknowledge(upTo);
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
