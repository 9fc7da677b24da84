// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"

#include <QStringList>

#include <random>

namespace lagwarden::drill {

/// Partitions that fill, and members that read and commit, as time is advanced. It knows nothing
/// of lag or rates: those are left to the same analysis that watches real Kafka.
class SimulatedCluster
{
public:
    struct Consumers
    {
        int members = 0;
        double rateEach = 0; ///< The most records a second that one can read.
        Millis commitInterval = 5s;
        GroupProtocol protocol = GroupProtocol::Classic;
        bool joins = true; ///< False for Flink's way: it commits, but the group stays Empty.
    };

    explicit SimulatedCluster(quint64 seed = 1, double noise = 0);

    /// Creates the topic, or grows it.
    void setPartitions(const QString &topic, int count);
    void deleteTopic(const QString &topic);
    void append(const TopicPartition &partition, qint64 records);
    void deleteRecordsBefore(const TopicPartition &partition, qint64 offset);
    /// Spread evenly over the topic's partitions.
    void setProduceRate(const QString &topic, double rate);
    void setProduceRate(const TopicPartition &partition, double rate);

    void commit(const QString &group, const TopicPartition &partition, qint64 offset);
    /// A change of members makes the group rebalance, which pauses it for a moment.
    void setConsumers(const QString &group, const QStringList &topics, const Consumers &consumers);
    void setReachable(bool reachable) { m_reachable = reachable; }

    void advance(Millis span);
    Snapshot snapshot(const Attention &attention, Instant at) const;

private:
    struct Log
    {
        qint64 start = 0;
        double end = 0;
        double rate = 0;
    };
    struct SimulatedTopic
    {
        int id = 0;
        std::vector<Log> logs;
    };
    struct Reader
    {
        std::vector<TopicPartition> assignment;
        Millis untilCommit{};
    };
    struct SimulatedGroup
    {
        QStringList topics;
        Consumers consumers;
        std::vector<Reader> readers;
        std::map<TopicPartition, double> positions;
        std::map<TopicPartition, qint64> commits;
        Millis rebalanceLeft{};
    };

    Log &logOf(const TopicPartition &partition);
    void assign(SimulatedGroup &group);
    void consume(SimulatedGroup &group, Reader &reader, Millis span);
    double jitter();
    static Group describe(const QString &name, const SimulatedGroup &group, Instant at);
    static Topic describe(const SimulatedTopic &topic, Instant at);

    std::map<QString, SimulatedTopic> m_topics;
    std::map<QString, SimulatedGroup> m_groups;
    std::mt19937_64 m_random;
    double m_noise;
    int m_topicIds = 0;
    bool m_reachable = true;
};

} // namespace lagwarden::drill
