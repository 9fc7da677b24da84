// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

/// Reads groups' own records in __consumer_offsets. No request tells when a commit was made.
namespace lagwarden::kafka {

inline constexpr QLatin1StringView offsetsTopic("__consumer_offsets");

/// Returns the partition in which Apache Kafka keeps a group, by Java's hashCode of its id.
int offsetsPartitionOf(const QString &group, int partitions);

/// Gathers the histories of some groups from one partition's records, which come in their order.
class CommitScan
{
public:
    explicit CommitScan(const QStringList &groups);

    /// Passes over the records of other groups, and those of a kind that it does not know.
    void take(const Record &record);
    std::map<QString, CommitHistory> histories;

private:
    std::map<std::pair<QString, TopicPartition>, qint64> m_offsets;
};

/// Reads the oldest and the newest records of a partition. Compaction gathers the last commits of
/// long-idle groups at the start, and a group that has just stopped has its own at the end.
std::map<QString, CommitHistory> scanCommits(ClusterInspector &inspector, int partition,
                                             const PartitionLog &log, const QStringList &groups,
                                             qint64 &byteBudget, const std::stop_token &stop);

} // namespace lagwarden::kafka
