// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ratemeter.h"
#include "core/analysis/sparkline.h"

namespace lagwarden {

/// Turns a run of snapshots into assessments. It reads no clock and asks no cluster: its only
/// state is the short window of earlier offsets that rates need.
class Assessor
{
public:
    Assessment assess(const Snapshot &snapshot, Millis pace);

private:
    struct PartitionMemory
    {
        ProduceMeter meter;
        quint64 generation = 0; ///< Changes when earlier offsets stop being comparable.
    };
    struct TopicMemory
    {
        QString id;
        size_t firstCount = 0;
        std::vector<PartitionMemory> partitions;
    };
    struct CommitMemory
    {
        ConsumeMeter meter;
        quint64 generation = 0;
    };
    struct GroupMemory
    {
        std::map<TopicPartition, CommitMemory> commits;
        std::map<QString, CommitRhythm> rhythms; ///< By member id; "" for partitions without one.
        std::optional<LastKnown> lastKnown;
        Sparkline sparkline;
    };

    void meterTopic(const QString &name, const Topic &topic, Millis pace);
    static void noteCommits(const GroupLag &group, GroupMemory &memory, Millis at);
    void meterGroup(GroupLag &group, Instant commitsAt, Millis pace);
    void remember(GroupLag &group, Instant at);

    QString m_clusterId;
    std::map<QString, TopicMemory> m_topics;
    std::map<QString, GroupMemory> m_groups;
    quint64 m_generations = 0;
};

} // namespace lagwarden
