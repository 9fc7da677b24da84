// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/assessor.h"

#include "core/analysis/ages.h"
#include "core/analysis/commitwatch.h"
#include "core/analysis/condition.h"
#include "core/analysis/lag.h"
#include "core/arrivals/timesearch.h"
#include "core/base/parallel.h"
#include "core/base/prefetch.h"
#include "core/diagnosis/causes.h"
#include "core/diagnosis/sharedcauses.h"

#include <algorithm>

namespace lagwarden {
namespace {

/// Drops what `present` lacks. There can be none of that if only `used` entries are remembered.
void forgetOthers(auto &memories, size_t used, const auto &present)
{
    if (memories.size() > used)
        std::erase_if(memories, [&](const auto &entry) { return !present.contains(entry.first); });
}

} // namespace

void Assessor::setCluster(const QString &clusterId)
{
    if (clusterId == m_clusterId)
        return;
    AlarmLevels alarms = std::move(m_alarms);
    *this = {};
    m_alarms = std::move(alarms);
    m_clusterId = clusterId;
}

/// Topics, and then groups, are worked on side by side. So that work changes only what is their
/// own, and all that they share is changed before or after it.
Assessment Assessor::assess(const Snapshot &snapshot, Millis pace, const Probe &probe,
                            const Causes *causes)
{
    setCluster(snapshot.clusterId);
    m_watchedSince = m_watchedSince.value_or(snapshot.at.steady);
    std::erase_if(m_arrivals.coordination,
                  [&](const auto &entry) { return !snapshot.groups.contains(entry.first); });
    meterTopics(snapshot, pace);
    m_arrivals.note(snapshot);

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
    std::vector<GroupLag> &groups = result.groups;
    std::vector<Watched> watched = watchedIn(snapshot);
    const auto reviewUnread = [&](size_t index) {
        return watched[index].memory.unread.review(
            groups[index], m_arrivals, watched[index].notes().dismissedTopics, snapshot.at);
    };
    groups.resize(watched.size());
    // Each thread has a heap of its own, which would grow to the largest share that it ever had.
    for (size_t index = 0; index < watched.size(); ++index)
        groups[index].partitions.reserve(watched[index].memory.meter.rowCount());
    forEachInParallel(watched.size(), [&](size_t index) {
        groups[index] = measure(watched[index], snapshot, std::move(groups[index].partitions));
        reviewUnread(index);
    });
    if (probe) {
        probe(m_arrivals, groups);
        // What was learnt can show more to be unread, and that needs dating too.
        bool hasGained = false;
        for (size_t index = 0; index < watched.size(); ++index)
            hasGained |= watched[index].memory.unread.restsOnArrivals() && reviewUnread(index);
        if (hasGained)
            probe(m_arrivals, groups);
    }

    if (causes)
        causes->before(result, m_arrivals);
    forEachInParallel(watched.size(), [&](size_t index) {
        GroupLag &group = groups[index];
        prefetch(group.partitions);
        watched[index].memory.meter.prefetch();
        if (probe)
            dateBacklog(group, m_arrivals, snapshot.at.utc);
        meterGroup(group, watched[index], pace);
        addUp(group);
        describeTopics(group, m_arrivals);
        diagnose(group, watched[index], result);
        remember(group, watched[index].memory, snapshot.at);
    });
    if (causes)
        causes->after(result);
    m_arrivals.wantPauses.clear();
    std::vector<const GroupLag *> all;
    all.reserve(groups.size());
    for (size_t index = 0; index < watched.size(); ++index) {
        askForMore(groups[index], watched[index]);
        if (watched[index].newNotes)
            m_notes[groups[index].name] = std::move(*watched[index].newNotes);
        all.push_back(&groups[index]);
    }
    std::erase_if(m_notes, [](const auto &entry) { return entry.second == GroupNotes(); });
    result.totals = totalsOf(all, snapshot.listingComplete);
    rank(result, m_alarms);
    result.findings = findSharedCauses(result);
    if (const std::optional<ClusterFinding> disks = findFillingDisks(result.brokerDetails))
        result.findings.insert(std::ranges::lower_bound(result.findings, disks->severity, {},
                                                        &ClusterFinding::severity),
                               *disks);
    return result;
}

const GroupNotes &Assessor::Watched::notes() const
{
    static const GroupNotes none;
    return keptNotes ? *keptNotes : none;
}

/// Lists the groups to assess, and notes the commits that have gone from them.
std::vector<Assessor::Watched> Assessor::watchedIn(const Snapshot &snapshot)
{
    std::vector<Watched> watched;
    watched.reserve(snapshot.groups.size());
    for (auto next = m_notes.begin(); const auto &[name, seen] : snapshot.groups) {
        while (next != m_notes.end() && next->first < name)
            ++next;
        GroupNotes *notes = next != m_notes.end() && next->first == name ? &next->second : nullptr;
        if (notes)
            noticeGoneCommits(*notes, seen, snapshot.topics, intendedFor(name), snapshot.at);
        if (seen.fault == Fault::NotFound && (!notes || notes->commits.gone.empty())) {
            if (notes)
                notes->commits = {};
            if (seen.isOnlyExpected)
                continue;
        }
        watched.push_back({name, seen, m_groups[name], notes});
    }
    forgetOthers(m_groups, watched.size(), snapshot.groups);
    return watched;
}

/// A group that has gone with records unread is still shown, from its last commits.
GroupLag Assessor::measure(const Watched &watched, const Snapshot &snapshot,
                           std::vector<PartitionLag> room)
{
    const Group &seen = watched.seen;
    const LastCommits &last = watched.notes().commits;
    const Group former{.state = GroupState::Dead,
                       .protocol = seen.protocol,
                       .coordinator = seen.coordinator,
                       .members = std::vector<Member>(),
                       .fault = Fault::None};
    const bool isGone = seen.fault == Fault::NotFound && !last.gone.empty();
    GroupLag group = measureLag(watched.name, isGone ? former : seen, snapshot.topics, last.gone,
                                std::move(room));
    group.wasDeleted = !last.gone.empty() && last.wereDeleted;
    return group;
}

void Assessor::diagnose(GroupLag &group, Watched &watched, const Assessment &cluster) const
{
    GroupMemory &memory = watched.memory;
    GroupNotes blank;
    GroupNotes &notes = watched.keptNotes ? *watched.keptNotes : blank;
    for (TopicLag &topic : group.topics) {
        if (const auto known = m_topics.find(topic.name); known != m_topics.end()) {
            const TopicArrivals &arrivals = *m_arrivals.topic(topic.name);
            topic.id = known->second.id;
            topic.inflow = known->second.inflow.inflow();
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
    watched.hasPausedRows = std::ranges::any_of(group.partitions, &PartitionLag::isPaused);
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
    if (blank != GroupNotes())
        watched.newNotes = std::make_unique<GroupNotes>(std::move(blank));
}

/// Leaves word for the probe of what would settle the group's diagnosis.
void Assessor::askForMore(const GroupLag &group, const Watched &watched)
{
    using enum FindingCode;
    const Diagnoser &diagnoser = watched.memory.diagnoser;
    for (const TopicLag &topic : group.topics) {
        const Inflow &inflow = topic.inflow;
        if (inflow.silentFor >= 15s && inflow.flowedFor >= 30s
            && inflow.silentFor < InflowWatch::longPause)
            m_arrivals.wantPauses.insert(topic.name);
    }
    for (const PartitionLag &row :
         watched.hasPausedRows ? group.partitions : std::span<const PartitionLag>()) {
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
    const std::vector<Mark> marks = arrivals.total.marks();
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

void Assessor::meterTopics(const Snapshot &snapshot, Millis pace)
{
    ++m_polls;
    std::vector<std::pair<TopicMemory *, const Topic *>> topics;
    topics.reserve(snapshot.topics.size());
    for (const auto &[name, topic] : snapshot.topics) {
        if (!topic.partitions.empty())
            topics.emplace_back(&m_topics[name], &topic);
    }
    forgetOthers(m_topics, topics.size(), snapshot.topics);
    forEachInParallel(topics.size(), [&](size_t index) {
        TopicMemory &memory = *topics[index].first;
        const Topic &topic = *topics[index].second;
        prefetch(topic.partitions);
        prefetch(memory.partitions);
        if (memory.partitions.empty() || memory.id != topic.id)
            memory = {.id = topic.id, .firstCount = topic.partitions.size()};
        memory.partitions.resize(topic.partitions.size(), {.generation = m_polls});
        for (size_t i = 0; i < topic.partitions.size(); ++i) {
            const std::optional<Reading> &end = topic.partitions[i].end;
            if (end && memory.partitions[i].meter.add(*end, pace))
                memory.partitions[i].generation = m_polls;
        }
        memory.inflow.note(topic, snapshot.at, pace);
    });
}

void Assessor::meterGroup(GroupLag &group, const Watched &watched, Millis pace) const
{
    GroupMemory &memory = watched.memory;
    const Instant commitsAt = watched.seen.commitsAt;
    std::vector<quint64> generations(group.partitions.size());
    const TopicMemory *topic = nullptr;
    const QString *topicName = nullptr;
    for (size_t i = 0; i < group.partitions.size(); ++i) {
        PartitionLag &row = group.partitions[i];
        if (!row.end)
            continue;
        if (!topicName || !topicName->isSharedWith(row.id.topic)) {
            topic = &m_topics.at(*(topicName = &row.id.topic));
            prefetch(topic->partitions);
        }
        const PartitionMemory &log = topic->partitions.at(row.id.partition);
        row.added = size_t(row.id.partition) >= topic->firstCount;
        row.in = log.meter.rate();
        generations[i] = log.generation;
    }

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

void Assessor::remember(GroupLag &group, GroupMemory &memory, Instant at)
{
    const std::optional<qint64> backlog = group.totals.backlog.value();
    if (backlog)
        memory.lastKnown = {*backlog, at};
    else if (group.condition == Condition::Stale)
        group.lastKnown = memory.lastKnown;
    memory.sparkline.add(at.steady, backlog);
    group.sparkline = memory.sparkline.values();
}

} // namespace lagwarden
