// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/baseline.h"
#include "core/arrivals/partitionarrivals.h"

#include <unordered_map>

namespace lagwarden {

/// Steady times before which a question about a topic is not asked again.
struct ProbeRests
{
    Millis read = Millis::min();
    Millis sample = Millis::min();
    Millis rebuild = Millis::min();
    Millis clock = Millis::min();
    Millis pauses = Millis::min();
    std::optional<Millis> configAskedAt;
    bool wasConfigTold = false; ///< The last asking was answered.
};

/// What is known of one topic beyond its offsets.
struct TopicArrivals
{
    QString id;
    quint64 serial = 0; ///< It changes when the topic is recreated, so late answers can be dropped.
    std::vector<PartitionArrivals> partitions;
    LogGrowth total{96}; ///< Follows the sum of the partitions' end offsets.

    bool deniesRecords = false;
    std::optional<TopicConfig> config;
    std::optional<Millis> startAge;   ///< Stands in for a retention that cannot be read.
    std::optional<double> recordSize; ///< The mean bytes of the sampled records, uncompressed.
    int sizesSampled = 0;
    std::optional<double> storedSize;
    /// By partition, the bytes for each offset by its leader's own account. They go before that.
    std::map<int, double> trueSizes;
    bool wantsStoredSize = false; ///< A reader may be taking turns, whose length goes by bytes.
    /// How much older than their arrival new records are stamped, if that is much.
    std::optional<Millis> stampsLateBy;
    RateSpans rebuilt;  ///< The produce rate before watching began.
    RateSpans imported; ///< That rate from Prometheus, which does not depend on timestamps.
    bool fellSilent = false;
    bool flowedYesterday = false;
    Millis longestPause{}; ///< These three are from timestamps; see Pauses.
    ProbeRests rests;

    void prefetch() const;
    void noteRecordSize(qint64 size);
    /// Returns a lower bound on the retention, for a topic whose configuration cannot be read.
    std::optional<Millis> estimatedRetention() const;
    /// Returns `rebuilt`, or null if it shows no traffic though records are seen to arrive.
    RateSpans trustedRebuilt() const;
    /// Returns the imported, rebuilt and watched produce rates, joined in order of time.
    std::vector<RateSpan> rateHistory() const;
};

/// What __consumer_offsets says of a group in trouble.
struct Coordination
{
    std::optional<Millis> pollInterval; ///< Its members' max.poll.interval.ms.
    bool wantsPollInterval = false;
    bool refusesCommits = false;

    void take(const GroupLog &log);
};

/// Remembers when records arrived on each watched topic, from which ages and forecasts are made.
class ClusterArrivals
{
public:
    void note(const Snapshot &snapshot);
    void noteImported(const std::map<QString, RateSpans> &rates);

    size_t topicCount() const { return m_topics.size(); }
    /// These return null for a topic or partition that has not been seen.
    TopicArrivals *topic(const QString &name, quint64 serial);
    const TopicArrivals *topic(const QString &name) const;
    PartitionArrivals *partition(const TopicPartition &id);
    const PartitionArrivals *partition(const TopicPartition &id) const;

    TopicArrivals *topic(const QString &name);

    /// Empty until the cluster has been asked. It has only the groups whose commits can expire.
    std::optional<CommitLog> commitLog;
    /// By group. To add an entry is to ask for it to be filled in.
    std::map<QString, Coordination> coordination;
    /// The topics on which records have been seen to arrive, and then to stop.
    std::set<QString> wantPauses;

private:
    std::unordered_map<QString, TopicArrivals> m_topics;
};

} // namespace lagwarden
