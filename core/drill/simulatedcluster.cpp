// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/simulatedcluster.h"

#include "core/base/text.h"

#include <algorithm>

namespace lagwarden::drill {
namespace {

constexpr int brokerCount = 3;
constexpr Millis rebalanceTime = 4s;

} // namespace

SimulatedCluster::SimulatedCluster(quint64 seed, double noise)
    : m_random(seed)
    , m_noise(noise)
{}

SimulatedCluster::Log &SimulatedCluster::logOf(const TopicPartition &partition)
{
    return m_topics.at(partition.topic).logs.at(partition.partition);
}

void SimulatedCluster::setPartitions(const QString &topic, int count)
{
    SimulatedTopic &entry = m_topics[topic];
    if (entry.id == 0)
        entry.id = ++m_topicIds;
    entry.logs.resize(std::max(entry.logs.size(), size_t(count)));
}

void SimulatedCluster::deleteTopic(const QString &topic)
{
    m_topics.erase(topic);
    const auto onTopic = [&topic](const auto &entry) { return entry.first.topic == topic; };
    for (auto &[name, group] : m_groups) {
        std::erase_if(group.commits, onTopic);
        std::erase_if(group.positions, onTopic);
        if (group.topics.removeAll(topic) > 0)
            assign(group);
    }
}

void SimulatedCluster::append(const TopicPartition &partition, qint64 records)
{
    logOf(partition).end += double(records);
}

void SimulatedCluster::deleteRecordsBefore(const TopicPartition &partition, qint64 offset)
{
    Log &log = logOf(partition);
    log.start = std::clamp(offset, log.start, qint64(log.end));
}

void SimulatedCluster::setProduceRate(const QString &topic, double rate)
{
    std::vector<Log> &logs = m_topics.at(topic).logs;
    for (Log &log : logs)
        log.rate = rate / double(logs.size());
}

void SimulatedCluster::setProduceRate(const TopicPartition &partition, double rate)
{
    logOf(partition).rate = rate;
}

void SimulatedCluster::commit(const QString &group, const TopicPartition &partition, qint64 offset)
{
    m_groups[group].commits[partition] = offset;
    m_groups[group].positions[partition] = double(offset);
}

void SimulatedCluster::setConsumers(const QString &group, const QStringList &topics,
                                    const Consumers &consumers)
{
    SimulatedGroup &entry = m_groups[group];
    const bool reassign = consumers.members != entry.consumers.members || topics != entry.topics;
    if (reassign && entry.consumers.members > 0 && consumers.members > 0 && consumers.joins)
        entry.rebalanceLeft = rebalanceTime;
    entry.topics = topics;
    entry.consumers = consumers;
    if (reassign)
        assign(entry);
}

/// As the range assignor does. Whoever gets a partition resumes from its commit.
void SimulatedCluster::assign(SimulatedGroup &group)
{
    const int members = group.consumers.members;
    group.readers.assign(size_t(members), {});
    for (Reader &reader : group.readers)
        reader.untilCommit = Millis(m_random() % quint64(group.consumers.commitInterval.count()));
    for (const QString &topic : std::as_const(group.topics)) {
        const int count = members > 0 ? int(m_topics.at(topic).logs.size()) : 0;
        for (int number = 0; number < count; ++number) {
            const TopicPartition partition{topic, number};
            group.readers[size_t(number) * members / std::max(count, members)].assignment.push_back(
                partition);
            const auto committed = group.commits.find(partition);
            group.positions[partition] =
                committed == group.commits.end() ? 0 : double(committed->second);
        }
    }
}

double SimulatedCluster::jitter()
{
    // Not std::uniform_real_distribution, whose results differ between standard libraries.
    const double unit = double(m_random() >> 11) * 0x1p-53;
    return 1 + m_noise * (2 * unit - 1);
}

void SimulatedCluster::advance(Millis span)
{
    while (span > 0ms) {
        // Coarser across a long leap, such as a laptop's sleep.
        const Millis step = std::min(span, std::max<Millis>(1s, span / 20));
        span -= step;
        for (auto &[name, topic] : m_topics) {
            const double swell = jitter();
            for (Log &log : topic.logs)
                log.end += log.rate * swell * jitter() * toSeconds(step);
        }
        for (auto &[name, group] : m_groups) {
            if (group.rebalanceLeft > 0ms) {
                group.rebalanceLeft -= step;
                continue;
            }
            if (group.consumers.rateEach == 0) // It neither reads nor commits.
                continue;
            for (Reader &reader : group.readers)
                consume(group, reader, step);
        }
    }
}

void SimulatedCluster::consume(SimulatedGroup &group, Reader &reader, Millis span)
{
    struct Source
    {
        double waiting;
        double *position;
    };
    std::vector<Source> sources;
    sources.reserve(reader.assignment.size());
    for (const TopicPartition &partition : reader.assignment) {
        const Log &log = logOf(partition);
        double &position = group.positions[partition];
        position = std::clamp(position, double(log.start), log.end);
        sources.push_back({log.end - position, &position});
    }
    // An equal share each; what a nearly empty partition leaves goes to the fuller ones.
    std::ranges::sort(sources, {}, &Source::waiting);
    double budget = group.consumers.rateEach * jitter() * toSeconds(span);
    for (size_t left = sources.size(); const Source &source : sources) {
        const double read = std::min(source.waiting, budget / double(left--));
        *source.position += read;
        budget -= read;
    }

    reader.untilCommit -= span;
    if (reader.untilCommit > 0ms)
        return;
    reader.untilCommit =
        group.consumers.commitInterval + reader.untilCommit % group.consumers.commitInterval;
    for (const TopicPartition &partition : reader.assignment)
        group.commits[partition] =
            qint64(std::min(group.positions[partition], logOf(partition).end));
}

Group SimulatedCluster::describe(const QString &name, const SimulatedGroup &group, Instant at)
{
    Group seen{.state = GroupState::Empty,
               .protocol = group.consumers.protocol,
               .coordinator = 1 + int(name.size() % brokerCount),
               .members = std::vector<Member>(),
               .fault = Fault::None,
               .commitsAt = at};
    for (const auto &[partition, offset] : group.commits)
        seen.commits.emplace_hint(seen.commits.end(), partition, Commit{offset});
    if (!group.consumers.joins || group.readers.empty())
        return seen;

    const bool rebalancing = group.rebalanceLeft > 0ms;
    seen.state = rebalancing ? GroupState::PreparingRebalance : GroupState::Stable;
    for (const Reader &reader : group.readers) {
        const QString number = QString::number(seen.members->size() + 1);
        seen.members->push_back(
            {.id = name + u'-' + number,
             .clientId = u"c-"_s + number,
             .host = u"/192.0.2."_s + number,
             .assignment = rebalancing ? std::vector<TopicPartition>() : reader.assignment});
    }
    return seen;
}

Topic SimulatedCluster::describe(const SimulatedTopic &topic, Instant at)
{
    Topic seen{.id = QString::number(topic.id), .fault = Fault::None};
    for (const Log &log : topic.logs) {
        const Reading end{qint64(log.end), at};
        seen.partitions.push_back({.leader = 1 + int(seen.partitions.size() % brokerCount),
                                   .replicas = brokerCount,
                                   .inSync = brokerCount,
                                   .fault = Fault::None,
                                   .end = end,
                                   .stable = end,
                                   .start = Reading{log.start, at}});
    }
    return seen;
}

Snapshot SimulatedCluster::snapshot(const Attention &attention, Instant at) const
{
    Snapshot snapshot{.at = at, .clusterId = u"drill"_s, .listingComplete = m_reachable};
    for (int id = 1; id <= brokerCount; ++id)
        snapshot.brokers.push_back({id, u"broker-%1.example:9092"_s.arg(id), m_reachable});
    for (const QString &name : attention.named)
        snapshot.groups[name].fault = Fault::NotFound;
    for (const auto &[name, group] : m_groups) {
        if (!attention.covers(name))
            continue;
        const Group &seen = snapshot.groups[name] = describe(name, group, at);
        for (const QString &topic : seen.topics()) {
            if (!snapshot.topics.contains(topic))
                snapshot.topics[topic] = m_reachable ? describe(m_topics.at(topic), at) : Topic();
        }
    }
    if (!m_reachable) {
        snapshot.failure = {Tr::tr("No broker answers."), Tr::tr("The drill has cut the network.")};
        for (auto &[name, group] : snapshot.groups)
            group.fault = Fault::Unreachable;
    }
    return snapshot;
}

} // namespace lagwarden::drill
