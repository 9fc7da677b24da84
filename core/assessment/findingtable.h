// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QtGlobal>

#include <array>

namespace lagwarden {

/// The worst comes first, so that the smaller of two is the more serious.
enum class Severity { Critical, Warning, Unknown, Normal };

enum class FindingCode {
    DataLoss,
    OffsetJump,
    OutOfRange,
    CoordinatorTrouble,
    BrokerTrouble,
    TaskFailed,
    MemberRestarting,
    PollTimeoutLoop,
    RebalanceStorm,
    NoConsumers,
    Unassigned,
    UnreadTopic,
    NeverCommitted,
    CommitsStopped,
    OpenTransaction,
    Stalled,
    StuckPartition,
    Rewind,
    Throttled,
    HotPartition,
    SlowMember,
    UnevenAssignment,
    ConsumerSlowdown,
    ProducerSurge,
    PartitionLimit,
    FallingBehind,
    RetentionRisk,
    CommitsExpiring,
    ProducerStopped,
    Recovering,
    Measuring,
    Healthy,
};

/// What the button beside a verdict does.
enum class FindingAction {
    None,
    Acknowledge,
    RestoreCommits,
    ResetOffsets,
    InspectRecords,
    FindHotKey,
    ShowMembers,
    ShowTasks,
    ShowPods,
    PlanRecovery
};

/// All that is known of one kind of finding, apart from the rule that finds it.
struct FindingKind
{
    enum Trait {
        Calm = 1,          ///< It is no trouble.
        Latched = 2,       ///< It is a fact that stays until someone acknowledges it.
        ShownAtOnce = 4,   ///< Its rule has waited already, so it need not last before it is shown.
        NotRecovering = 8, ///< While it stands, the group is not said to be recovering.
        NeedsRepair = 16,  ///< A recovery plan holds only once its cause is fixed.
        NotForScaling = 32, ///< More consumers will not help.
    };

    FindingCode code;
    const char *id; ///< Stable, for scripts and files.
    Severity severity;
    int traits;
    FindingAction action;
    const char *remedies; ///< The codes of those that it calls for, the most fitting first.
    const char *word;
    const char *nextStep;
    const char *partitionTag = ""; ///< Marks the partitions of one that singles out a few.

    bool is(Trait trait) const { return (traits & trait) != 0; }
};

/// A finding's rank is its place here: of those that a group has, the first is its verdict.
inline constexpr auto findingTable = [] {
    using enum FindingCode;
    using enum Severity;
    using enum FindingKind::Trait;
    using enum FindingAction;
    return std::to_array<FindingKind>({
        {DataLoss, "data-loss", Critical, Latched, None, "retention",
         QT_TRANSLATE_NOOP("Lagwarden", "Data lost"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Record the range, and check auto.offset.reset before any restart.")},
        {OffsetJump, "offset-jump", Critical, Latched, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Offset jump"),
         QT_TRANSLATE_NOOP(
             "Lagwarden",
             "Record the range and plan how to make up for it. The low lag is not a recovery.")},
        {OutOfRange, "out-of-range", Critical, NotForScaling, ResetOffsets, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Out of range"),
         QT_TRANSLATE_NOOP("Lagwarden", "Find out whether the topic was recreated or truncated."),
         QT_TRANSLATE_NOOP("Lagwarden", "Beyond")},
        {CoordinatorTrouble, "coordinator-trouble", Critical,
         NotRecovering | NeedsRepair | NotForScaling, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Coordinator trouble"),
         QT_TRANSLATE_NOOP("Lagwarden", "Fix the brokers that hold __consumer_offsets. Do not "
                                        "restart the consumers, as they could not rejoin.")},
        {BrokerTrouble, "broker-trouble", Critical, NeedsRepair | NotForScaling, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Broker trouble"),
         QT_TRANSLATE_NOOP("Lagwarden", "Fix the broker first. More consumers will not help."),
         QT_TRANSLATE_NOOP("Lagwarden", "Broker")},
        {TaskFailed, "task-failed", Critical, NeedsRepair | NotForScaling, ShowTasks,
         "restart-task", QT_TRANSLATE_NOOP("Lagwarden", "Task failed"),
         QT_TRANSLATE_NOOP(
             "Lagwarden",
             "Fix the cause, and then restart the task. Connect never restarts one by itself.")},
        {MemberRestarting, "member-restarting", Critical, NeedsRepair | NotForScaling, ShowPods,
         "restart-member", QT_TRANSLATE_NOOP("Lagwarden", "Restarting"),
         QT_TRANSLATE_NOOP("Lagwarden", "Read the pod's log. Roll back a new image, or raise the "
                                        "memory limit after OOMKilled.")},
        {PollTimeoutLoop, "poll-timeout-loop", Critical,
         ShownAtOnce | NotRecovering | NeedsRepair | NotForScaling, ShowMembers, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Poll timeout loop"),
         QT_TRANSLATE_NOOP("Lagwarden", "Lower max.poll.records, or raise max.poll.interval.ms. "
                                        "Then find out why the work is slow.")},
        {RebalanceStorm, "rebalance-storm", Critical, NeedsRepair | NotForScaling, ShowMembers, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Rebalance storm"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Lower max.poll.records, set stable instance ids, or use a "
                           "cooperative assignor. Do not start many consumers at once.")},
        {NoConsumers, "no-consumers", Critical, NotRecovering | NotForScaling, PlanRecovery, "",
         QT_TRANSLATE_NOOP("Lagwarden", "No consumers"),
         QT_TRANSLATE_NOOP("Lagwarden", "Restart the consumers, and check the last deploy.")},
        {Unassigned, "unassigned", Critical, NotRecovering | NeedsRepair | NotForScaling,
         ShowMembers, "", QT_TRANSLATE_NOOP("Lagwarden", "Unassigned"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Check the members' subscription and assignor. A restart of one "
                           "member makes the group assign all partitions anew."),
         QT_TRANSLATE_NOOP("Lagwarden", "Unread")},
        {UnreadTopic, "unread-topic", Critical,
         ShownAtOnce | NotRecovering | NeedsRepair | NotForScaling, ShowMembers, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Unread topic"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Restart the listener of that topic. If the group has left it "
                           "for good, dismiss the topic."),
         QT_TRANSLATE_NOOP("Lagwarden", "Unread")},
        {NeverCommitted, "never-committed", Critical,
         ShownAtOnce | NotRecovering | NeedsRepair | NotForScaling, InspectRecords, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Never committed"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Check the consumer's log for a record that it fails on. If it "
                           "keeps its offsets elsewhere, dismiss the topic."),
         QT_TRANSLATE_NOOP("Lagwarden", "Unread")},
        {CommitsStopped, "commits-stopped", Warning, NotRecovering | NeedsRepair | NotForScaling,
         None, "", QT_TRANSLATE_NOOP("Lagwarden", "Commits stopped"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Check the job and its checkpoints. It may still be reading, "
                           "so do not restart it on this alone.")},
        {OpenTransaction, "open-transaction", Warning, NotRecovering | NeedsRepair | NotForScaling,
         None, "abort-transaction", QT_TRANSLATE_NOOP("Lagwarden", "Open transaction"),
         QT_TRANSLATE_NOOP(
             "Lagwarden",
             "Have its producer finish, or abort the transaction. The consumers are not at fault."),
         QT_TRANSLATE_NOOP("Lagwarden", "Held")},
        {Stalled, "stalled", Critical, NotRecovering | NeedsRepair | NotForScaling, InspectRecords,
         "skip", QT_TRANSLATE_NOOP("Lagwarden", "Stalled"),
         QT_TRANSLATE_NOOP("Lagwarden", "Check the database, cache and remote calls behind the "
                                        "consumers. More consumers will not help.")},
        {StuckPartition, "stuck-partition", Critical, NotRecovering | NeedsRepair | NotForScaling,
         InspectRecords, "skip", QT_TRANSLATE_NOOP("Lagwarden", "Stuck partition"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Look at the records from the commit on. Quarantine and skip a "
                           "bad one, unless order matters."),
         QT_TRANSLATE_NOOP("Lagwarden", "Stuck")},
        {Rewind, "rewind", Warning, ShownAtOnce, PlanRecovery, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Rewind"),
         QT_TRANSLATE_NOOP("Lagwarden", "Find out who reset the group, or whether it lost its "
                                        "commits. Check that it may process records twice.")},
        {Throttled, "throttled", Warning, NotForScaling, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Throttled"),
         QT_TRANSLATE_NOOP("Lagwarden", "Have the quota's consumer_byte_rate raised. Members that "
                                        "share a quota gain nothing from more of them.")},
        {HotPartition, "hot-partition", Warning, NotRecovering | NotForScaling, FindHotKey,
         "throttle", QT_TRANSLATE_NOOP("Lagwarden", "Hot partition"),
         QT_TRANSLATE_NOOP(
             "Lagwarden", "Look at the keys, and shard the hot one. More consumers will not help."),
         QT_TRANSLATE_NOOP("Lagwarden", "Hot")},
        {SlowMember, "slow-member", Warning, NotRecovering | NeedsRepair, ShowMembers, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Slow member"),
         QT_TRANSLATE_NOOP("Lagwarden", "Restart it, or move it to another host."),
         QT_TRANSLATE_NOOP("Lagwarden", "Slow")},
        {UnevenAssignment, "uneven-assignment", Warning,
         NotRecovering | NeedsRepair | NotForScaling, ShowMembers, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Uneven assignment"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Use a round-robin or sticky assignor, and check that all members "
                           "subscribe to the same topics. More consumers would sit idle.")},
        {ConsumerSlowdown, "consumer-slowdown", Warning, NotRecovering | NotForScaling,
         PlanRecovery, "throttle", QT_TRANSLATE_NOOP("Lagwarden", "Slowdown"),
         QT_TRANSLATE_NOOP(
             "Lagwarden",
             "Check recent deploys and the systems that the consumers call. Roll back if a deploy "
             "did it. Do not add consumers while one of those systems is slow.")},
        {ProducerSurge, "producer-surge", Warning, NotRecovering, PlanRecovery,
         "scale auto-scale throttle", QT_TRANSLATE_NOOP("Lagwarden", "Surge"),
         QT_TRANSLATE_NOOP(
             "Lagwarden",
             "Throttle non-core producers, or add consumers if there is room downstream.")},
        {PartitionLimit, "partition-limit", Warning, NotRecovering | NotForScaling, PlanRecovery,
         "add-partitions split throttle", QT_TRANSLATE_NOOP("Lagwarden", "Partition limit"),
         QT_TRANSLATE_NOOP("Lagwarden", "Speed up each consumer, and add partitions for later. "
                                        "More consumers would sit idle.")},
        {FallingBehind, "falling-behind", Warning, NotRecovering, PlanRecovery,
         "scale auto-scale throttle", QT_TRANSLATE_NOOP("Lagwarden", "Falling behind"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Batch the consumers' work, add consumers, or throttle producers.")},
        {RetentionRisk, "retention-risk", Warning, 0, PlanRecovery, "retention",
         QT_TRANSLATE_NOOP("Lagwarden", "Retention risk"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Check the brokers' disks, then extend the topic's retention.")},
        {CommitsExpiring, "commits-expiring", Warning, 0, PlanRecovery, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Commits expiring"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Have its consumers read those topics while the commits last. "
                           "Once they are gone, restore them before any restart.")},
        {ProducerStopped, "producer-stopped", Warning, ShownAtOnce, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Producer stopped"),
         QT_TRANSLATE_NOOP("Lagwarden",
                           "Check the producers and what feeds them. Expect a surge when they "
                           "are back.")},
        {Recovering, "recovering", Warning, 0, PlanRecovery, "scale split",
         QT_TRANSLATE_NOOP("Lagwarden", "Recovering"),
         QT_TRANSLATE_NOOP("Lagwarden", "Watch the load downstream.")},
        {Measuring, "measuring", Normal, Calm, None, "",
         QT_TRANSLATE_NOOP("Lagwarden", "Measuring"),
         QT_TRANSLATE_NOOP("Lagwarden", "Wait for more commits.")},
        {Healthy, "healthy", Normal, Calm, None, "", QT_TRANSLATE_NOOP("Lagwarden", "Healthy"), ""},
    });
}();

} // namespace lagwarden
