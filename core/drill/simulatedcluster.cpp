// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/simulatedcluster.h"

#include "core/base/text.h"

#include <algorithm>
#include <span>

namespace lagwarden::drill {

namespace {

constexpr int brokerCount = 3;
constexpr Millis brokerRetention = 7 * 24h;

constexpr qint64 diskBytes = 500'000'000'000;
constexpr qint64 usualOtherBytes = 180'000'000'000;

/// The records a second that a quota allows a client on all brokers together.
double allowedRate(const ByteRates &quotas, const QString &clientId)
{
    using Part = QuotaEntity::Part;
    const ByteRates::value_type *quota =
        quotas.empty()
            ? nullptr
            : quotaFor(quotas, {Part::named(SimulatedCluster::user), Part::named(clientId)});
    return quota ? quota->second * brokerCount / SimulatedCluster::recordBytes
                 : std::numeric_limits<double>::infinity();
}

int leaderOf(size_t partition)
{
    return 1 + int(partition % brokerCount);
}

} // namespace

SimulatedCluster::SimulatedCluster(quint64 seed, double noise)
    : m_noise(seed, noise)
{}

SimulatedLog &SimulatedCluster::logOf(const TopicPartition &partition)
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

void SimulatedCluster::grow(const QString &topic, int count)
{
    const double rate = m_topics.at(topic).rate();
    setPartitions(topic, count);
    setProduceRate(topic, rate);
    for (auto &[name, group] : m_groups) {
        if (group.topics().contains(topic))
            assign(group);
    }
}

qint64 SimulatedCluster::store(const TopicPartition &partition, Record record)
{
    const auto offset = qint64(logOf(partition).end());
    append(partition, 1);
    record.offset = offset;
    m_topics.at(partition.topic).stored[{partition.partition, offset}] = std::move(record);
    return offset;
}

const Record *SimulatedCluster::storedAt(const TopicPartition &partition, qint64 offset) const
{
    const auto &stored = m_topics.at(partition.topic).stored;
    const auto found = stored.find({partition.partition, offset});
    return found == stored.end() ? nullptr : &found->second;
}

void SimulatedCluster::deleteTopic(const QString &topic)
{
    m_topics.erase(topic);
    for (auto &[name, group] : m_groups) {
        if (group.forget(topic))
            assign(group);
    }
}

void SimulatedCluster::append(const TopicPartition &partition, qint64 records)
{
    logOf(partition).write(double(records), m_time, m_time);
}

void SimulatedCluster::deleteRecordsBefore(const TopicPartition &partition, qint64 offset)
{
    logOf(partition).deleteBefore(offset);
}

void SimulatedCluster::setProduceRate(const QString &topic, double rate)
{
    std::vector<SimulatedLog> &logs = m_topics.at(topic).logs;
    for (SimulatedLog &log : logs)
        log.rate = rate / double(logs.size());
}

void SimulatedCluster::setProduceRate(const TopicPartition &partition, double rate)
{
    logOf(partition).rate = rate;
}

void SimulatedCluster::setRetention(const QString &topic, Millis retention)
{
    configure(topic, retentionMsSetting, retention.count());
}

void SimulatedCluster::configure(const QString &topic, const QString &setting,
                                 std::optional<qint64> value)
{
    SimulatedTopic &entry = m_topics.at(topic);
    (setting == retentionMsSetting ? entry.retentionMs : entry.retentionBytes) = value;
}

double SimulatedCluster::SimulatedTopic::rate() const
{
    double sum = 0;
    for (const SimulatedLog &log : logs)
        sum += log.rate;
    return sum;
}

std::optional<Millis> SimulatedCluster::SimulatedTopic::keptFor() const
{
    const Millis time(retentionMs.value_or(brokerRetention.count()));
    return time < 0ms ? std::nullopt : std::optional(time);
}

void SimulatedCluster::setTransactionOpen(const TopicPartition &partition, bool isOpen, bool hangs)
{
    SimulatedLog &log = logOf(partition);
    log.hangs = hangs;
    log.openSince = isOpen ? std::optional(qint64(log.end())) : std::nullopt;
}

void SimulatedCluster::commit(const QString &group, const TopicPartition &partition, qint64 offset)
{
    m_groups[group].commit(partition, offset);
}

void SimulatedCluster::commitAtEnd(const QString &group, const TopicPartition &partition,
                                   qint64 beyond)
{
    commit(group, partition, qint64(logOf(partition).end()) + beyond);
}

void SimulatedCluster::commitAllAtEnd(const QString &group)
{
    for (const QString &topic : m_groups.at(group).topics()) {
        for (int number = 0; number < std::ssize(m_topics.at(topic).logs); ++number)
            commitAtEnd(group, {topic, number});
    }
}

void SimulatedCluster::setConsumers(const QString &group, const QStringList &topics,
                                    const Consumers &consumers)
{
    if (m_groups[group].setConsumers(topics, consumers))
        assign(m_groups[group]);
}

void SimulatedCluster::setRunning(const QString &group, bool isRunning)
{
    const SimulatedGroup &simulated = m_groups.at(group);
    setConsumers(group, simulated.topics(), simulated.consumersWhen(isRunning));
}

void SimulatedCluster::setMembers(const QString &group, int members)
{
    const SimulatedGroup &simulated = m_groups.at(group);
    Consumers consumers = simulated.consumersWhen(true);
    consumers.members = members;
    setConsumers(group, simulated.topics(), consumers);
}

void SimulatedCluster::assign(SimulatedGroup &group)
{
    group.assign([this](const QString &topic) { return partitionCount(topic); }, m_noise);
}

void SimulatedCluster::setBrokerHealth(int broker, BrokerHealth health)
{
    if (health == BrokerHealth::Down)
        m_downBrokers.insert(broker);
    else
        m_downBrokers.erase(broker);
    for (auto &[name, topic] : m_topics) {
        for (size_t number = 0; number < topic.logs.size(); ++number) {
            if (leaderOf(number) != broker)
                continue;
            topic.logs[number].isOffline = health == BrokerHealth::Down;
            topic.logs[number].fetchShare = health == BrokerHealth::Slow ? 0.3 : 1;
        }
    }
}

qint64 SimulatedCluster::kafkaBytes() const
{
    qint64 records = 0;
    for (const auto &[name, topic] : m_topics) {
        for (const SimulatedLog &log : topic.logs)
            records += qint64(log.end()) - log.start();
    }
    return records * recordBytes;
}

void SimulatedCluster::setDiskFree(int broker, qint64 bytes)
{
    m_otherBytes[broker] = diskBytes - kafkaBytes() - bytes;
}

/// Every broker has a replica of every partition.
BrokerLogDirs
SimulatedCluster::logDirs(int broker,
                          const std::optional<std::set<TopicPartition>> &partitions) const
{
    if (!m_reachable || m_downBrokers.contains(broker))
        return {broker};
    const qint64 others = m_otherBytes.contains(broker) ? m_otherBytes.at(broker) : usualOtherBytes;
    LogDir dir{u"/var/lib/kafka"_s, false, diskBytes,
               std::max<qint64>(0, diskBytes - others - kafkaBytes())};
    for (const auto &[name, topic] : m_topics) {
        for (TopicPartition id{name}; id.partition < std::ssize(topic.logs); ++id.partition) {
            const SimulatedLog &log = topic.logs[id.partition];
            if (!partitions || partitions->contains(id))
                dir.replicas[id] = (qint64(log.end()) - log.start()) * recordBytes;
        }
    }
    return {broker, Fault::None, {dir}};
}

void SimulatedCluster::advance(Millis span)
{
    size_t partitions = 1;
    for (const auto &[name, topic] : m_topics)
        partitions += topic.logs.size();
    const size_t maxLevels = std::max<size_t>(7, 500'000 / partitions);
    while (span > 0ms) {
        // Coarser on a large cluster, and across a long leap such as a laptop's sleep.
        const Millis step =
            std::min(span, std::max<Millis>(partitions < 5000 ? 1s : 2s, span / 20));
        span -= step;
        m_time += step;
        for (auto &[name, topic] : m_topics) {
            const double allowed = allowedRate(quotas.producers, producerOf(name));
            const double swell =
                m_noise.factor() * (allowed < topic.rate() ? allowed / topic.rate() : 1);
            const std::optional<Millis> retention = topic.keptFor();
            for (SimulatedLog &log : topic.logs) {
                log.write(log.isOffline ? 0 : log.rate * swell * m_noise.factor() * toSeconds(step),
                          m_time - step, m_time);
                log.coarsen(maxLevels);
                if (retention)
                    log.expire(m_time - *retention, *retention / 20);
                if (topic.retentionBytes >= 0)
                    log.deleteBefore(qint64(log.end()) - *topic.retentionBytes / recordBytes);
            }
        }
        for (auto &[name, group] : m_groups)
            group.setAllowedRate(allowedRate(quotas.consumers, name));
        for (auto &entry : m_groups)
            entry.second.advance(
                step,
                [this, name = QString(), logs = std::span<const SimulatedLog>()](
                    const TopicPartition &id) mutable -> const SimulatedLog & {
                    if (!name.isSharedWith(id.topic))
                        logs = m_topics.at(name = id.topic).logs;
                    return logs[size_t(id.partition)];
                },
                m_noise);
    }
}

Topic SimulatedCluster::describe(const SimulatedTopic &topic, Instant at) const
{
    if (!m_reachable)
        return {};
    Topic seen{.id = QString::number(topic.id), .fault = Fault::None};
    seen.partitions.reserve(topic.logs.size());
    for (const SimulatedLog &log : topic.logs) {
        if (log.isOffline) {
            seen.partitions.push_back({.replicas = brokerCount, .fault = Fault::NoLeader});
            continue;
        }
        seen.partitions.push_back({.leader = leaderOf(seen.partitions.size()),
                                   .replicas = brokerCount,
                                   .inSync = log.fetchShare < 1 ? 1 : brokerCount,
                                   .fault = Fault::None,
                                   .end = Reading{qint64(log.end()), at},
                                   .stable = Reading{qint64(log.stable()), at},
                                   .start = Reading{log.start(), at}});
    }
    return seen;
}

Snapshot SimulatedCluster::snapshot(const SweepScope &sweepScope, Instant at) const
{
    Snapshot snapshot{.at = at, .clusterId = u"drill"_s, .listingComplete = m_reachable};
    for (int id = 1; id <= brokerCount; ++id)
        snapshot.brokers.push_back({id, u"broker-%1.example:9092"_s.arg(id),
                                    m_reachable && !m_downBrokers.contains(id),
                                    u"zone-%1"_s.arg(id)});
    for (const QString &name : sweepScope.named)
        snapshot.groups[name] = {.coordinator = leaderOf(size_t(name.size())),
                                 .fault = Fault::NotFound};
    for (const auto &[name, group] : m_groups) {
        if (!sweepScope.covers(name))
            continue;
        Group &seen =
            snapshot.groups.insert_or_assign(snapshot.groups.end(), name, group.describe(name, at))
                ->second;
        seen.coordinator = leaderOf(size_t(name.size()));
        for (const QString &topic : seen.topics()) {
            if (const auto [entry, isNew] = snapshot.topics.try_emplace(topic); isNew)
                entry->second = describe(m_topics.at(topic), at);
        }
    }
    for (const QString &topic : sweepScope.topics) {
        snapshot.topics[topic] = m_topics.contains(topic) ? describe(m_topics.at(topic), at)
                                                          : Topic{.fault = Fault::NotFound};
    }
    if (!m_reachable) {
        snapshot.failure = {Tr::tr("No broker answers."), Tr::tr("The drill has cut the network.")};
        for (auto &[name, group] : snapshot.groups)
            group.fault = Fault::Unreachable;
    }
    return snapshot;
}

const SimulatedLog *SimulatedCluster::reachableLog(const TopicPartition &partition) const
{
    const auto topic = m_topics.find(partition.topic);
    if (!m_reachable || topic == m_topics.end()
        || partition.partition >= std::ssize(topic->second.logs))
        return nullptr;
    const SimulatedLog &log = topic->second.logs[partition.partition];
    return log.isOffline ? nullptr : &log;
}

TopicConfig SimulatedCluster::config(const QString &topic) const
{
    const auto found = m_topics.find(topic);
    if (found == m_topics.end())
        return {Fault::NotFound};
    const std::optional<qint64> &time = found->second.retentionMs;
    const std::optional<qint64> &bytes = found->second.retentionBytes;
    return {.fault = Fault::None,
            .retention = found->second.keptFor(),
            .retentionBytes = bytes >= 0 ? bytes : std::nullopt,
            .settings = {
                {retentionMsSetting, {time.value_or(brokerRetention.count()), time.has_value()}},
                {retentionBytesSetting, {bytes.value_or(-1), bytes.has_value()}}}};
}

double SimulatedCluster::excessShare(const TopicPartition &partition) const
{
    const std::vector<SimulatedLog> &logs = m_topics.at(partition.topic).logs;
    const double rate = logs.at(partition.partition).rate;
    return rate > 0 ? 1 - std::ranges::min_element(logs, {}, &SimulatedLog::rate)->rate / rate : 0;
}

bool SimulatedCluster::isPoison(const TopicPartition &partition, qint64 offset) const
{
    return std::ranges::any_of(
        m_groups, [&](const auto &entry) { return entry.second.stuckAt(partition) == offset; });
}

} // namespace lagwarden::drill
