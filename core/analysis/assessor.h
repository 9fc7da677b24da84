// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/groupmeter.h"
#include "core/analysis/sparkline.h"
#include "core/diagnosis/diagnostician.h"

namespace lagwarden {

/// Turns a run of snapshots into assessments. It reads no clock and asks no cluster: its only
/// state is what it has been shown.
class Assessor
{
public:
    /// Adds to the log book what can be learnt about the records at which the groups stand.
    /// Without one, no ages are given.
    using Probe = std::function<void(LogBook &, const std::vector<GroupLag> &)>;

    Assessment assess(const Snapshot &snapshot, Millis pace, const Probe &probe = {});
    /// Someone has seen the group's losses and jumps up to this steady time.
    void acknowledge(const QString &group, Millis upTo);
    /// Where people have lately put groups' commits on purpose.
    void setIntended(const std::map<QString, Offsets> &intended) { m_intended = intended; }

    /// Topics' produce rates from before watching began.
    void setImported(const std::map<QString, RateSpans> &rates) { m_book.noteImported(rates); }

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
    struct GroupMemory
    {
        GroupMeter meter;
        Diagnostician diagnostician;
        std::optional<LastKnown> lastKnown;
        Sparkline sparkline;
    };

    void meterTopic(const QString &name, const Topic &topic, Millis pace);
    void meterGroup(GroupLag &group, Instant commitsAt, Millis pace);
    void remember(GroupLag &group, Instant at);

    QString m_clusterId;
    LogBook m_book;
    std::map<QString, Offsets> m_intended;
    std::unordered_map<QString, TopicMemory> m_topics;
    std::unordered_map<QString, GroupMemory> m_groups;
    quint64 m_generations = 0;
};

} // namespace lagwarden
