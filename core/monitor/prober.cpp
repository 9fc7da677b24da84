// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/prober.h"

#include "core/analysis/commitwatch.h"
#include "core/analysis/lag.h"
#include "core/analysis/unreadwatch.h"
#include "core/base/parallel.h"

#include <QSet>

#include <algorithm>

namespace lagwarden {

namespace {

constexpr Millis lateAge = 10s; ///< Under this age, a record is just waiting for the next commit.
constexpr Millis retryRest = 30s;

LogExtent extentOf(const PartitionLag &row, Instant now)
{
    return {row.id, *row.leader, *row.start, {*row.end, now.utc}};
}

bool hasExtent(const PartitionLag &row)
{
    return row.leader && row.start && row.end;
}

bool wantsSample(const TopicArrivals &topic)
{
    return topic.wantsStoredSize || (topic.config && topic.config->retentionBytes);
}

bool isDue(Millis &rest, Instant now, Millis nextRest)
{
    if (now.steady < rest)
        return false;
    rest = now.steady + nextRest;
    return true;
}

} // namespace

Prober::Prober(const ClusterReader &reader, ProbeOptions options)
    : m_options(std::move(options))
    , m_reads{reader.makeInspector()}
    , m_surveys{reader.makeInspector()}
    , m_commits{reader.makeInspector()}
{}

Prober::~Prober()
{
    m_stop.request_stop();
}

template<typename Job>
void Prober::start(Worker<Job> &worker, Job job)
{
    if (job.isEmpty())
        return;
    worker.running =
        std::async(worker.inspector->answersAtOnce() ? std::launch::deferred : std::launch::async,
                   [job = std::move(job), &worker, stop = m_stop.get_token()]() mutable {
                       job.run(*worker.inspector, stop);
                       return std::move(job);
                   });
}

template<typename Job>
void Prober::collect(Worker<Job> &worker, ClusterArrivals &arrivals, Instant now,
                     std::chrono::steady_clock::time_point until)
{
    const Millis began = Instant::now().steady;
    const bool isDone =
        worker.running.valid() && worker.running.wait_until(until) != std::future_status::timeout;
    m_waited += Instant::now().steady - began;
    if (isDone)
        enter(arrivals, worker.running.get(), now);
}

Millis Prober::probe(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                     const QString &focus, Instant now)
{
    m_waited = 0ms;
    const auto began = std::chrono::steady_clock::now();
    const Millis rested = now.steady - m_refilledAt.value_or(now.steady);
    m_byteBudget = std::min(burstBytes, m_byteBudget + qint64(bytesPerSecond * toSeconds(rested)));
    m_refilledAt = now.steady;

    // What comes later is used by the next poll.
    const auto deadline = began + (m_options.isHurried ? 15s : 200ms);
    collect(m_reads, arrivals, now, m_options.isHurried ? deadline : began);
    collect(m_surveys, arrivals, now, m_options.isHurried ? deadline : began);
    collect(m_commits, arrivals, now, m_options.isHurried ? deadline : began);
    if (!m_commits.running.valid())
        start(m_commits, planCommits(arrivals, groups, focus, now));
    const std::vector<Position> positions = positionsOf(arrivals, groups, focus, now);
    const auto read = [&] {
        if (m_reads.running.valid())
            return;
        start(m_reads, planReads(positions, now));
        collect(m_reads, arrivals, now, deadline);
    };
    read();
    if (!m_surveys.running.valid()) {
        start(m_surveys, planSurvey(arrivals, groups, positions, focus, now));
        collect(m_surveys, arrivals, now, deadline);
    }
    if (m_options.isHurried)
        read(); // The configs say which topics need their stored size sampled.
    collect(m_commits, arrivals, now, m_options.isHurried ? deadline : began);
    return m_waited;
}

/// Returns the rows at which there may be something to ask about. Most wait only for the next
/// commit.
Rows Prober::rowsOfInterest(const ClusterArrivals &arrivals, const GroupLag &group, bool inFocus,
                            Instant now) const
{
    Rows found;
    for (const std::span<const PartitionLag> rows : byTopic(group.partitions)) {
        const TopicArrivals *topic = arrivals.topic(rows.front().id.topic);
        if (!topic || std::ranges::all_of(rows, [](const PartitionLag &row) {
                return readable(row) == 0;
            }))
            continue;
        const bool wantsAll =
            inFocus || m_options.isHurried || topic->stampsLateBy
            || (m_options.readsRecords && wantsSample(*topic) && now.steady >= topic->rests.sample);
        topic->prefetch();
        for (const PartitionLag &row : rows) {
            if (readable(row) == 0 || !hasExtent(row))
                continue;
            const PartitionArrivals &log = topic->partitions.at(row.id.partition);
            const qint64 from = nextUnread(row);
            if (wantsAll || log.hasHeads()
                || log.ageAt(from, from + readable(row), now.utc).value.value_or(lateAge)
                       >= lateAge)
                found.push_back(&row);
        }
    }
    return found;
}

/// Puts the group on screen first, and then what was asked about longest ago.
std::vector<Prober::Position> Prober::positionsOf(ClusterArrivals &arrivals,
                                                  const std::vector<GroupLag> &groups,
                                                  const QString &focus, Instant now) const
{
    std::vector<Rows> rows(groups.size());
    forEachInParallel(groups.size(), [&](size_t index) {
        rows[index] = rowsOfInterest(arrivals, groups[index], groups[index].name == focus, now);
    });
    std::unordered_map<PartitionArrivals *, std::vector<qint64>> offsets;
    QSet<std::pair<quintptr, qint64>> taken;
    std::vector<Position> positions;
    for (const bool inFocus : {true, false}) {
        for (size_t index = 0; index < groups.size(); ++index) {
            if (rows[index].empty() || (groups[index].name == focus) != inFocus)
                continue;
            for (const PartitionLag *row : rows[index]) {
                TopicArrivals *topic = arrivals.topic(row->id.topic);
                PartitionArrivals *log = &topic->partitions.at(row->id.partition);
                const qint64 from = nextUnread(*row);
                if (taken.contains({quintptr(log), from}))
                    continue;
                taken.insert({quintptr(log), from});
                if (log->hasHeads())
                    offsets[log].push_back(from);
                positions.push_back({{extentOf(*row, now), from},
                                     from + readable(*row),
                                     topic,
                                     log,
                                     log->lastProbed(),
                                     inFocus,
                                     row->stable && *row->stable <= from});
            }
        }
    }
    for (const auto &[log, kept] : offsets)
        log->keepHeadsFor(kept);
    std::ranges::stable_sort(positions, {}, [](const Position &position) {
        return std::pair(!position.inFocus, position.lastProbed);
    });
    return positions;
}

bool Prober::mayRead(const TopicArrivals &topic, Instant now) const
{
    return m_options.readsRecords && now.steady >= topic.rests.read;
}

ReadJob Prober::planReads(const std::vector<Position> &positions, Instant now)
{
    ReadJob job{.byteBudget = m_byteBudget};
    if (m_byteBudget <= 0)
        return job;
    for (const Position &position : positions) {
        const TopicPartition &id = position.sought.log.partition;
        const qint64 offset = position.sought.offset;
        TopicArrivals &topic = *position.topic;
        if (!mayRead(topic, now) || position.isPastStable)
            continue;
        job.serials[id.topic] = topic.serial;
        if (wantsSample(topic) && isDue(topic.rests.sample, now, retryRest))
            job.samples.push_back({{id, offset, 100}});

        const Head *head = position.log->headAt(offset, position.readableEnd);
        if (head && head->kind != Head::Kind::Bracketed)
            continue;
        const Age age = position.log->ageAt(offset, position.readableEnd, now.utc);
        if (position.inFocus || m_options.isHurried || age.value.value_or(youngAge) >= youngAge)
            job.peeks.push_back({position.sought, age.value});
    }
    return job;
}

SurveyJob Prober::planSurvey(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                             const std::vector<Position> &positions, const QString &focus,
                             Instant now)
{
    const size_t maxSought = m_options.isHurried ? 2000 : 100;
    // A config costs a broker as much as the offsets of many partitions, so calm topics take turns.
    const Millis calmRest = std::clamp<Millis>(150ms * arrivals.topicCount(), retryRest, 10min);
    SurveyJob job;
    std::set<std::pair<const PartitionArrivals *, qint64>> late;
    std::set<const TopicArrivals *> lateTopics;
    for (const Position &position : positions) {
        const QString &topic = position.sought.log.partition.topic;
        const Age age = position.log->ageAt(position.sought.offset, position.readableEnd, now.utc);
        const auto markLate = [&] {
            late.emplace(position.log, position.sought.offset);
            lateTopics.insert(position.topic);
        };
        if (age.value >= lateAge)
            markLate();
        if (age.value >= youngAge || position.topic->stampsLateBy
            || age.doubt == Age::Doubt::WrongTimestamp)
            planClockCheck(job, *position.topic, position, now);
        const bool isRested = position.log->lastProbed().value_or(0ms) + retryRest <= now.utc;
        const bool isRough = age.value.value_or(youngAge) >= youngAge
                             && !position.log->headAt(position.sought.offset, position.readableEnd);
        if (isRough && isRested && job.sought.size() < maxSought
            && (!mayRead(*position.topic, now) || m_byteBudget <= 0 || position.isPastStable)) {
            job.sought.push_back(position.sought);
            job.serials[topic] = position.topic->serial;
            markLate();
        }
    }

    for (const GroupLag &group : groups) {
        const auto topics = byTopic(group.partitions);
        const auto hasLateRow = [&](std::span<const PartitionLag> rows) {
            const TopicArrivals *topic = arrivals.topic(rows.front().id.topic);
            return lateTopics.contains(topic)
                   && std::ranges::any_of(rows, [&](const PartitionLag &row) {
                          return readable(row) > 0
                                 && late.contains(
                                     {&topic->partitions.at(row.id.partition), nextUnread(row)});
                      });
        };
        const bool isLate = awaitsFirstCommit(group) || std::ranges::any_of(topics, hasLateRow);
        for (const std::span<const PartitionLag> rows : topics) {
            TopicArrivals *topic = arrivals.topic(rows.front().id.topic);
            if (!topic)
                continue;
            planConfig(job, *topic, rows, isLate || group.name == focus ? retryRest : calmRest,
                       now);
            if (isLate)
                planRebuild(job, *topic, rows, now);
            if (!group.members.empty() || group.neverJoined)
                planPauses(job, *topic, rows, arrivals.wantPauses.contains(rows.front().id.topic),
                           now);
        }
    }
    return job;
}

/// Asks once about a topic that is read to its end, as its producers may have stopped before
/// watching began, and again when they are seen to stop.
void Prober::planPauses(SurveyJob &job, TopicArrivals &arrivals, std::span<const PartitionLag> rows,
                        bool hasStopped, Instant now)
{
    constexpr size_t maxTopics = 200;
    Millis &rest = arrivals.rests.pauses;
    const bool isFirst = rest == Millis::min() && m_options.rebuildsPast;
    if ((!isFirst && !hasStopped) || job.pauses.size() == maxTopics
        || !isDue(rest, now, hasStopped ? topicRest : 0ms))
        return;
    const PartitionLag &longest = *std::ranges::max_element(rows, {}, &PartitionLag::end);
    const auto isRead = [](const PartitionLag &row) { return row.backlog <= 1; };
    if (hasExtent(longest) && longest.end > longest.start
        && (hasStopped || std::ranges::all_of(rows, isRead))) {
        job.serials[longest.id.topic] = arrivals.serial;
        job.pauses.push_back(
            {extentOf(longest, now), arrivals.config.value_or(TopicConfig()), hasStopped});
    }
}

void Prober::planCoordination(CommitJob &job, const ClusterArrivals &arrivals, Instant now)
{
    constexpr qsizetype maxGroups = 50;
    std::erase_if(m_coordinationRests,
                  [&](const auto &entry) { return !arrivals.coordination.contains(entry.first); });
    job.troubled.from = now.utc - 10min;
    for (const auto &[group, known] : arrivals.coordination) {
        Millis &rest = m_coordinationRests.try_emplace(group, Millis::min()).first->second;
        if (job.troubled.groups.size() == maxGroups || !isDue(rest, now, retryRest))
            continue;
        job.troubled.groups.insert(known.wantsPollInterval ? 0 : job.troubled.groups.size(), group);
        job.readsMembers = job.readsMembers || known.wantsPollInterval;
    }
}

/// Old stamps may come from a producer's slow clock. A record that was seen to arrive shows that.
void Prober::planClockCheck(SurveyJob &job, TopicArrivals &arrivals, const Position &position,
                            Instant now)
{
    constexpr size_t maxChecks = 20;
    const LogExtent &log = position.sought.log;
    const std::optional<Millis> after = position.log->earliestLastArrival(log.end.offset);
    if (!after || !position.log->wasSeenToArrive(log.end.offset - 1) || now.utc - *after > youngAge
        || job.arrivals.size() == maxChecks
        || !isDue(arrivals.rests.clock, now, arrivals.stampsLateBy ? retryRest : topicRest))
        return;
    job.serials[log.partition.topic] = arrivals.serial;
    job.arrivals.push_back({log, log.end.offset - 1});
    job.arrivedAfter.push_back(*after);
}

/// Asks only where a commit could expire with records unread or the first is awaited, or for the
/// group on screen.
CommitJob Prober::planCommits(ClusterArrivals &arrivals, const std::vector<GroupLag> &groups,
                              const QString &focus, Instant now)
{
    CommitJob job{.byteBudget = m_options.readsRecords ? m_byteBudget - burstBytes / 2 : 0};
    std::map<QString, Millis> rests;
    for (const GroupLag &group : groups) {
        const bool isWanted = group.name == focus || groups.size() == 1;
        const auto canExpire = [&](std::span<const PartitionLag> rows) {
            return (group.state == GroupState::Empty
                    || rows.front().ownership == Ownership::Unsubscribed)
                   && std::ranges::any_of(rows, [&](const PartitionLag &row) {
                          return isExpiring(group, row) && (isWanted || row.backlog > 0);
                      });
        };
        if (!awaitsFirstCommit(group) && std::ranges::none_of(byTopic(group.partitions), canExpire))
            continue;
        const auto known = m_commitRests.find(group.name);
        Millis &rest = rests[group.name] =
            known == m_commitRests.end() ? Millis::min() : known->second;
        if ((job.byteBudget > 0 || !arrivals.commitLog) && isDue(rest, now, retryRest))
            job.groups.insert(isWanted ? 0 : job.groups.size(), group.name);
    }
    m_commitRests = std::move(rests);
    planCoordination(job, arrivals, now);
    if (arrivals.commitLog)
        std::erase_if(arrivals.commitLog->groups,
                      [this](const auto &entry) { return !m_commitRests.contains(entry.first); });
    return job;
}

void Prober::planConfig(SurveyJob &job, TopicArrivals &arrivals, std::span<const PartitionLag> rows,
                        Millis rest, Instant now) const
{
    const QString &name = rows.front().id.topic;
    std::optional<Millis> &askedAt = arrivals.rests.configAskedAt;
    // Where the config is denied, each asking samples the age of the log's start instead.
    if (!arrivals.config || arrivals.config->fault != Fault::None || !arrivals.rests.wasConfigTold)
        rest = retryRest;
    const size_t maxConfigs = m_options.isHurried ? SIZE_MAX : rest == retryRest ? 5000 : 500;
    if ((askedAt && now.steady - *askedAt < rest) || job.configs.size() >= maxConfigs)
        return;
    const auto trimmed = std::ranges::max_element(
        rows, {}, [](const PartitionLag &row) { return hasExtent(row) ? *row.start : -1; });
    if (!hasExtent(*trimmed))
        return;
    askedAt = now.steady;
    arrivals.rests.wasConfigTold = false;
    job.serials[name] = arrivals.serial;
    job.configs.push_back({extentOf(*trimmed, now)});
}

void Prober::planRebuild(SurveyJob &job, TopicArrivals &arrivals,
                         std::span<const PartitionLag> rows, Instant now)
{
    constexpr size_t maxRebuiltPartitions = 32;
    const size_t maxRebuilds = m_options.isHurried ? 8 : 2;
    const QString &name = rows.front().id.topic;
    if (arrivals.rebuilt || !arrivals.total.last() || job.rebuilds.size() >= maxRebuilds
        || !std::ranges::all_of(rows, hasExtent) || !isDue(arrivals.rests.rebuild, now, topicRest))
        return;
    job.serials[name] = arrivals.serial;
    const size_t count = std::min(rows.size(), maxRebuiltPartitions);
    SurveyJob::Rebuild &rebuild = job.rebuilds.emplace_back();

    rebuild.until = arrivals.total.marks().front().time;
    double sampled = 0;
    for (size_t i = 0; i < count; ++i) {
        rebuild.logs.push_back(extentOf(rows[i * rows.size() / count], now));
        sampled += double(rebuild.logs.back().end.offset);
    }
    // By their share of all that was ever written, as the topic may be skewed.
    if (count < rows.size())
        rebuild.scale = double(arrivals.total.last()->offset) / std::max(sampled, 1.0);
}

} // namespace lagwarden
