// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

namespace lagwarden {

/// One of a broker's log directories, and the disk that it is on.
struct LogDir
{
    QString path;
    bool isOffline = false;
    std::optional<qint64> totalBytes; ///< Brokers tell these two from Kafka 3.3 on.
    std::optional<qint64> usableBytes;
    std::map<TopicPartition, qint64> replicas; ///< The bytes of those that were asked about.
};

struct BrokerLogDirs
{
    int broker = 0;
    Fault fault = Fault::Unreachable;
    std::vector<LogDir> dirs;
};

struct LogDirQuery
{
    std::vector<int> brokers;
    /// The partitions whose replicas to size. Without a value, it is all of them.
    std::optional<std::set<TopicPartition>> partitions;
};

/// The partitions that one broker leads.
struct Leadership
{
    int partitions = 0;
    int underReplicated = 0;

    void add(const PartitionLog &log)
    {
        ++partitions;
        underReplicated += log.inSync < log.replicas ? 1 : 0;
    }
};

std::vector<int> answeringIds(const std::vector<Broker> &brokers);
/// The size of a partition's replica on one broker, if that broker told it.
std::optional<qint64> replicaBytes(const std::vector<BrokerLogDirs> &brokers,
                                   std::optional<int> broker, const TopicPartition &id);

} // namespace lagwarden
