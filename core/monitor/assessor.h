// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/groupmeter.h"
#include "core/analysis/inflowwatch.h"
#include "core/analysis/sparkline.h"
#include "core/analysis/unreadwatch.h"
#include "core/assessment/ranking.h"
#include "core/diagnosis/diagnoser.h"

namespace lagwarden {

/// Turns a run of snapshots into assessments. It reads no clock and asks no cluster: its only
/// state is what it has been shown.
class Assessor
{
public:
    /// Adds to ClusterArrivals what can be learnt about the records at the groups' commits. Without
    /// a probe, no ages are given.
    using Probe = std::function<void(ClusterArrivals &, const std::vector<GroupLag> &)>;

    /// These add what is known from beyond offsets: before the groups are diagnosed, and after that
    /// but before they are ranked.
    struct Causes
    {
        std::function<void(Assessment &, ClusterArrivals &)> before;
        std::function<void(Assessment &)> after;
    };

    Assessment assess(const Snapshot &snapshot, Millis pace, const Probe &probe = {},
                      const Causes *causes = nullptr);
    /// Notes that someone has seen the group's losses and jumps up to this steady time.
    void acknowledge(const QString &group, Millis upTo);
    /// Sets the active alarms, which count in each group's colour and rank.
    void setAlarms(const AlarmLevels &alarms) { m_alarms = alarms; }
    /// Starts afresh if this is another cluster than the last.
    void setCluster(const QString &clusterId);
    /// The caller may change these between polls, with what was stored or what a person has said.
    ClusterNotes &notes() { return m_notes; }
    /// The groups that the notes have commits for, with their topics. See SweepScope::expected.
    std::map<QString, std::set<QString>> expectedGroups() const;
    /// Says where people have lately put groups' commits on purpose.
    void setIntended(const std::map<QString, Offsets> &intended) { m_intended = intended; }

    /// Sets the topics' produce rates from before watching began.
    void setImported(const std::map<QString, RateSpans> &rates) { m_arrivals.noteImported(rates); }
    /// Takes over the memory of an Assessor that was shown one group's rebuilt past, and then the
    /// same polls as this one. Without a `log` it takes only what is known of the topics.
    void adopt(Assessor &past, const QString &group, const GroupLog *log);

private:
    struct PartitionMemory
    {
        ProduceMeter meter;
        quint64 generation = 0; ///< The last poll at which earlier offsets ceased to compare.
    };
    struct TopicMemory
    {
        QString id;
        size_t firstCount = 0;
        std::vector<PartitionMemory> partitions;
        InflowWatch inflow;
    };
    struct GroupMemory
    {
        GroupMeter meter;
        UnreadWatch unread;
        Diagnoser diagnoser;
        std::optional<LastKnown> lastKnown;
        Sparkline sparkline;
    };
    /// A group during one poll.
    struct Watched
    {
        const QString &name;
        const Group &seen;
        GroupMemory &memory;
        GroupNotes *keptNotes = nullptr; ///< Few groups have any.
        std::unique_ptr<GroupNotes> newNotes;
        bool hasPausedRows = false;

        const GroupNotes &notes() const;
    };

    void adoptTopic(const Assessor &past, const QString &name);
    void meterTopics(const Snapshot &snapshot, Millis pace);
    std::vector<Watched> watchedIn(const Snapshot &snapshot);
    static GroupLag measure(const Watched &watched, const Snapshot &snapshot,
                            std::vector<PartitionLag> room);
    void meterGroup(GroupLag &group, const Watched &watched, Millis pace) const;
    void diagnose(GroupLag &group, Watched &watched, const Assessment &cluster) const;
    void askForMore(const GroupLag &group, const Watched &watched);
    const Offsets &intendedFor(const QString &group) const;
    static void remember(GroupLag &group, GroupMemory &memory, Instant at);

    QString m_clusterId;
    std::optional<Millis> m_watchedSince;
    ClusterArrivals m_arrivals;
    ClusterNotes m_notes;
    AlarmLevels m_alarms;
    std::map<QString, Offsets> m_intended;
    std::unordered_map<QString, TopicMemory> m_topics;
    std::unordered_map<QString, GroupMemory> m_groups;
    quint64 m_polls = 0;
};

} // namespace lagwarden
