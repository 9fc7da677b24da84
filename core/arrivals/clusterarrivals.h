// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/baseline.h"
#include "core/arrivals/partitionarrivals.h"

#include <unordered_map>

namespace lagwarden {

/// What is known of one topic beyond its offsets.
struct TopicArrivals
{
    QString id;
    quint64 serial = 0; ///< Tells a late answer about a former topic of this name.
    std::vector<PartitionArrivals> partitions;
    LogGrowth total{96}; ///< Of all its ends together.

    bool deniesRecords = false;
    std::optional<TopicConfig> config;
    std::optional<Millis> startAge;   ///< Stands in for a retention that cannot be read.
    std::optional<double> recordSize; ///< Mean of the records sampled, uncompressed.
    int sizesSampled = 0;
    std::optional<double> storedSize;
    bool wantsStoredSize = false; ///< A reader may be taking turns, whose length goes by bytes.
    /// How much older than their arrival new records are stamped, if that is much.
    std::optional<Millis> stampsLateBy;
    RateSpans rebuilt;  ///< The produce rate before watching began.
    RateSpans imported; ///< The same from Prometheus, which does not depend on timestamps.

    void noteRecordSize(qint64 size);
    /// The least that the retention can be, where it cannot be read.
    std::optional<Millis> estimatedRetention() const;
    /// `rebuilt`, unless records are arriving whose stamps say that none were.
    RateSpans trustedRebuilt() const;
    /// Imported or rebuilt, then watched.
    std::vector<RateSpan> rateHistory() const;
};

class ClusterArrivals
{
public:
    void note(const Snapshot &snapshot);
    void noteImported(const std::map<QString, RateSpans> &rates);

    /// Null for a topic or partition that has not been seen.
    TopicArrivals *topic(const QString &name, quint64 serial);
    const TopicArrivals *topic(const QString &name) const;
    PartitionArrivals *partition(const TopicPartition &id);
    const PartitionArrivals *partition(const TopicPartition &id) const;

    TopicArrivals *topic(const QString &name);

    /// Nothing until the cluster has been asked. It has only the groups whose commits can expire.
    std::optional<CommitLog> commitLog;

private:
    std::unordered_map<QString, TopicArrivals> m_topics;
};

} // namespace lagwarden
