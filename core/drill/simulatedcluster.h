// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"
#include "core/drill/simulatedgroup.h"

#include <QStringList>

namespace lagwarden::drill {

/// A connector or a Deployment that runs a group's members, one in each task or pod.
struct SimulatedApp
{
    enum Kind { Connector, Deployment };

    Kind kind = Connector;
    int failed = 0; ///< These come after the members that run.
    Millis failedAt{};
    int evictions = 0;
};

/// Partitions that fill, and members that read and commit, as time is advanced. It knows nothing
/// of lag, rates or findings: those are left to the same analysis that watches real Kafka.
class SimulatedCluster
{
public:
    using Consumers = SimulatedGroup::Consumers;
    enum class BrokerHealth { Well, Slow, Down };

    static constexpr qint64 recordBytes = 110;

    explicit SimulatedCluster(quint64 seed = 1, double noise = 0);

    /// Creates the topic if it does not exist.
    void setPartitions(const QString &topic, int count);
    /// Adds partitions as an admin client does: producers and consumers take up the new ones.
    void grow(const QString &topic, int count);
    void deleteTopic(const QString &topic);
    /// Appends a record that is kept as it is, and gives its offset.
    qint64 store(const TopicPartition &partition, Record record);
    void append(const TopicPartition &partition, qint64 records);
    void deleteRecordsBefore(const TopicPartition &partition, qint64 offset);
    /// Spreads `rate`, in records a second, evenly over the topic's partitions.
    void setProduceRate(const QString &topic, double rate);
    void setProduceRate(const TopicPartition &partition, double rate);
    /// Every simulated client logs in as this user. A topic's producers share one client id.
    static constexpr QLatin1StringView user{"shop"};
    static QString producerOf(const QString &topic) { return topic + QStringLiteral("-producer"); }
    void setRetention(const QString &topic, Millis retention);
    /// Without a value, the broker's default holds again.
    void configure(const QString &topic, const QString &setting, std::optional<qint64> value);
    void setTransactionOpen(const TopicPartition &partition, bool isOpen, bool hangs = false);

    void commit(const QString &group, const TopicPartition &partition, qint64 offset);
    void commitAtEnd(const QString &group, const TopicPartition &partition, qint64 beyond = 0);
    void commitAllAtEnd(const QString &group);
    /// A change of members makes the group rebalance, which pauses it for a moment.
    void setConsumers(const QString &group, const QStringList &topics, const Consumers &consumers);
    /// Stops all of a group's consumers, or starts as many as there last were.
    void setRunning(const QString &group, bool isRunning);
    void setMembers(const QString &group, int members);
    SimulatedGroup &group(const QString &name) { return m_groups.at(name); }
    SimulatedGroup &groupOrNew(const QString &name) { return m_groups[name]; }

    /// A slow broker drops out of sync and starves its readers. One that is down takes its
    /// partitions with it.
    void setBrokerHealth(int broker, BrokerHealth health);
    /// Something other than Kafka takes up the rest of the broker's disk.
    void setDiskFree(int broker, qint64 bytes);
    BrokerLogDirs logDirs(int broker,
                          const std::optional<std::set<TopicPartition>> &partitions) const;
    void setReachable(bool reachable) { m_reachable = reachable; }

    /// offsets.retention.minutes, for the forecast. No drill runs long enough for a commit to go.
    std::optional<Millis> commitRetention;
    Quotas quotas;
    std::map<QString, SimulatedApp> apps; ///< The key is the group's name.

    void advance(Millis span);
    Millis time() const { return m_time; }
    Snapshot snapshot(const SweepScope &sweepScope, Instant at) const;

    const SimulatedLog *reachableLog(const TopicPartition &partition) const;
    TopicConfig config(const QString &topic) const;
    int partitionCount(const QString &topic) const { return int(m_topics.at(topic).logs.size()); }
    const Record *storedAt(const TopicPartition &partition, qint64 offset) const;
    /// The share of a partition's records by which it exceeds the quietest of its topic.
    double excessShare(const TopicPartition &partition) const;
    bool isPoison(const TopicPartition &partition, qint64 offset) const;

private:
    struct SimulatedTopic
    {
        int id = 0;
        std::vector<SimulatedLog> logs;
        std::optional<qint64> retentionMs; ///< These two are empty unless set on the topic.
        std::optional<qint64> retentionBytes;
        std::map<std::pair<int, qint64>, Record> stored;

        double rate() const;
        std::optional<Millis> keptFor() const;
    };

    SimulatedLog &logOf(const TopicPartition &partition);
    void assign(SimulatedGroup &group);
    qint64 kafkaBytes() const;
    Topic describe(const SimulatedTopic &topic, Instant at) const;

    std::map<QString, SimulatedTopic> m_topics;
    std::map<QString, SimulatedGroup> m_groups;
    std::set<int> m_downBrokers;
    std::map<int, qint64> m_otherBytes; ///< By broker, what its disk holds besides Kafka's logs.
    Noise m_noise;
    Millis m_time{};
    int m_topicIds = 0;
    bool m_reachable = true;
};

} // namespace lagwarden::drill
