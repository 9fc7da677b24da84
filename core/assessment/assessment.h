// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/disks.h"
#include "core/assessment/finding.h"
#include "core/base/namesearch.h"
#include "core/cluster/age.h"
#include "core/cluster/ratespan.h"
#include "core/cluster/snapshot.h"
#include "core/cluster/transaction.h"

#include <QMap>
#include <QVarLengthArray>

#include <memory>
#include <span>

namespace lagwarden {

enum class PartitionStatus {
    CaughtUp,
    Lagging,
    NoCommit,
    MarkersOnly, ///< Only transaction markers and aborted records lie between commit and end.
    OpenTransaction,
    Expired,
    OutOfRange,
    Unreachable,
    Denied,
};

/// Records a second. Without a value it is either still being measured or cannot be.
struct Rate
{
    std::optional<double> perSecond;
    bool measuring = false;
};

struct LastKnown
{
    qint64 backlog = 0;
    Instant at;
};

/// Records a second, both measured between the same commits, so that their difference is true.
struct Trend
{
    double in = 0;
    double out = 0;
    Millis span{};
};

struct Progress
{
    std::optional<Trend> trend;
    qint64 trough = 0; ///< The backlog when the consumer's position was last known.
    Millis troughAge{};
    Millis unmovedFor{}; ///< How long records have been seen to wait with no commit.
    Millis stillFor{}; ///< How long the commit has been seen to stand, whether or not records wait.
    std::optional<Millis> commitInterval;
    int moves = 0;          ///< How many times the commit has been seen to move.
    Millis longestWait{};   ///< The longest recent wait for a commit; it fades with each commit.
    qint64 passedBy = 0;    ///< Offsets that its reader committed elsewhere while this one waited.
    qint64 maxPassedBy = 0; ///< The highest `passedBy` of earlier waits under this assignment.
    Millis heldFor{};       ///< How long the last stable offset has stood short of the end.
    Millis longestHold{};   ///< The longest recent `heldFor` that has ended.
    /// The time since a commit last left next to nothing unread, if one has been seen to.
    std::optional<Millis> behindFor;
};

enum class Ownership {
    Unsettled, ///< The group is empty or rebalancing, or its members are unknown.
    Assigned,
    Unassigned,   ///< The group is stable, and no member has it.
    Unsubscribed, ///< No member has any of its topic, though members read other topics.
};

/// One group's offsets, backlog and rates on one partition. Other code calls it a row.
struct PartitionLag
{
    TopicPartition id;
    PartitionStatus status = PartitionStatus::Unreachable;
    Fault fault = Fault::None;
    std::optional<qint64> start;
    std::optional<qint64> committed;
    /// With no commit: where the backlog is counted from, once records are known to be unread.
    std::optional<qint64> presumed;
    std::optional<qint64> end;
    std::optional<qint64> stable;
    std::optional<qint64> lag;     ///< end - committed, as Apache's tool prints it.
    std::optional<qint64> backlog; ///< The offsets that are left to read.
    std::optional<qint64> lost;    ///< The offsets that were deleted unread.
    std::optional<qint64> atMost;  ///< With no commit, this is all that the log holds.
    qint64 held = 0;               ///< The part of the backlog behind an open transaction.
    Age age;
    Progress progress;
    Rate in;
    Rate out;
    std::optional<int> member; ///< The owner's index in GroupLag::members.
    std::optional<int> leader;
    int replicas = 0;
    int inSync = 0;
    Ownership ownership = Ownership::Unsettled;
    bool isStopped = false;    ///< Its commit is overdue, or a transaction has long held it.
    bool isPaused = false;     ///< Records wait and it does not move, but it may yet.
    bool added = false;        ///< It appeared while the topic was being watched.
    bool topicLeft = false;    ///< Nobody reads or expects to read it; not in the group's totals.
    bool isCommitGone = false; ///< The commit expired or was deleted; `presumed` is where it was.
    bool mayBeRead = false;    ///< The only offset after the commit has probably been dealt with.
    bool isLostOneInDoubt = false; ///< The only lost offset has probably been dealt with too.
    bool isUpperBound = false;     ///< Much of the backlog may be offsets with no record to read.
};

/// Splits a group's rows into those of each topic, so that a topic is looked up once and not for
/// each of its partitions.
template<typename Range>
auto byTopic(Range &rows)
{
    QVarLengthArray<decltype(std::span(rows)), 4> topics;
    for (auto first = rows.begin(); first != rows.end();) {
        const auto isOnIt = [first](const PartitionLag &row) {
            return row.id.hasTopicOf(first->id);
        };
        const auto last =
            isOnIt(rows.back()) ? rows.end() : std::partition_point(first, rows.end(), isOnIt);
        topics.emplace_back(std::exchange(first, last), last);
    }
    return topics;
}

/// A sum that also counts how many of its parts are unknown or still being measured.
template<typename T>
struct Sum
{
    T sum = 0;
    int known = 0;
    int measuring = 0;
    int expected = 0;
    bool hasHiddenParts = false; ///< There may be more parts than were expected.
    bool isUpperBound = false;   ///< At least one part is only an upper bound.

    void add(std::optional<T> part, bool isMeasuring = false)
    {
        sum += part.value_or(0);
        known += part ? 1 : 0;
        measuring += isMeasuring ? 1 : 0;
        ++expected;
    }
    void merge(const Sum &other)
    {
        sum += other.sum;
        known += other.known;
        measuring += other.measuring;
        expected += other.expected;
        hasHiddenParts = hasHiddenParts || other.hasHiddenParts;
        isUpperBound = isUpperBound || other.isUpperBound;
    }
    bool complete() const { return expected > 0 && known == expected && !hasHiddenParts; }
    /// While over a tenth of the parts are being measured, the sum would only mislead.
    bool isMeasuring() const { return measuring * 10 > expected; }
    std::optional<T> value() const
    {
        return known > 0 && !isMeasuring() ? std::optional(sum) : std::nullopt;
    }
};

struct Totals
{
    Sum<qint64> backlog;
    Sum<double> in;
    Sum<double> out;
    Sum<double> net; ///< In minus out, over the partitions that have both.
    qint64 lost = 0;
    Age oldest;
    Millis certainAge{}; ///< The oldest age, ignoring records that have probably been read.
    int undated = 0;     ///< Partitions with a backlog of unknown age, or an unknown backlog.

    void add(const PartitionLag &partition);
    void merge(const Totals &other);
    /// With undated partitions the age is a lower bound, and a bound of 0 is returned as nothing.
    std::optional<Millis> age() const
    {
        return undated > 0 && oldest.value == 0ms ? std::nullopt : oldest.value;
    }
    std::optional<double> growth() const { return net.value(); }
    /// Whether in and out differ by less than they can be measured.
    bool isSteady() const;
};

struct MemberLag
{
    Member member;
    Totals totals;
};

/// How steadily records have been arriving on a topic.
struct Inflow
{
    Millis silentFor{};
    Millis flowedFor{};    ///< The length of the last run of arrivals that had no long pause.
    double usualRate = 0;  ///< Records a second over that run.
    Millis longestPause{}; ///< The longest of the last day that has ended, as far as is known.
};

struct TopicLag
{
    QString name;
    bool left = false;
    Totals totals;
    QString id;
    bool compacts = false; ///< Its backlog counts offsets of which many may hold no record.
    std::optional<Millis> retention;
    std::optional<double> recordSize;
    double inLately = 0; ///< The produce rate, which follows a change sooner than `totals.in`.
    std::optional<Baseline> baseline;
    bool hasHistory = false; ///< Its produce rate is known for some minutes back.
    RateSpans rebuilt;
    std::optional<Millis> stampsLateBy; ///< Records are stamped this long before they arrive.
    std::optional<double> storedSize;   ///< The bytes on disk for each offset, after compression.
    bool isDismissed = false;
    bool deniesRecords = false;
    bool deniesConfig = false;
    Inflow inflow;
    bool fellSilent = false; ///< By its timestamps it had records in the last hour, but not lately.
    std::optional<QMap<QString, QString>> overrides; ///< The settings that are set on the topic.
};

/// When the backlog will be gone.
struct Drain
{
    std::optional<bool> drains; ///< Empty while it cannot be told.
    Millis expected{};
    Millis soonest{};
    Millis latest{};
    std::optional<int> slowest; ///< The member that sets the time, or does not gain.
};

/// The earliest that an unread record, or the commit before it, can be deleted.
struct Loss
{
    enum class Basis { Unknown, KeptForEver, Time, Size, Tombstones, Commits };

    Basis basis = Basis::Unknown;
    std::optional<Millis> atThisRate;
    std::optional<Millis> ifStopped;
    bool isEstimate = false; ///< The retention was inferred, not read.
    double shareUsed = 0;    ///< The most of its retention that an unread record has used up.
    TopicPartition first;
    bool isPartial = false; ///< Some partitions' retention or age is unknown, and may be worse.
    std::optional<Millis> forAlarms; ///< `atThisRate`, without any guessed expiry of commits.
};

/// When the broker will forget commits that no member renews.
struct CommitExpiry
{
    Millis in{};
    bool isEstimate = false;
    std::optional<TopicPartition> unread; ///< The first to lose its commit with records unread.
    std::optional<Millis> minIn;          ///< Commits that go sooner than this were deleted.
};

/// The most records a second that one member reads.
struct Capacity
{
    std::optional<double> perMember;
    bool isLowerBound = true;        ///< Capacity shows only under backlog.
    std::vector<double> atFullSpeed; ///< By member; 0 for one that is not under backlog.
};

enum class Condition {
    DataLost,
    OutOfRange,
    Growing,
    NoMembers,
    Behind,
    Draining,
    Stale,
    Partial,
    Denied,
    NotFound,
    Unsupported,
    NoCommits,
    Measuring,
    KeepingUp,
    Idle,
};

struct Connector;
struct GroupPods;

/// Everything measured, diagnosed and forecast about one consumer group at one poll.
struct GroupLag
{
    QString name;
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    Fault fault = Fault::None;
    std::optional<int> coordinator;
    bool membersKnown = false;
    bool neverJoined = false;
    std::optional<int> generation;
    std::vector<MemberLag> members;
    std::vector<TopicLag> topics;
    std::vector<PartitionLag> partitions; ///< They are sorted by topic, then number.
    Totals totals;
    Condition condition = Condition::Measuring;
    std::vector<Finding> findings; ///< The first is the verdict. With a fault it may be empty.
    Drain drain;
    Loss loss;
    std::optional<CommitExpiry> commitExpiry;
    Capacity capacity;
    AlarmLevel alarm = AlarmLevel::None;
    bool isNamed = false;          ///< Someone has asked for it by name.
    bool mayHideCommits = false;   ///< It may have commits on topics that we may not describe.
    bool readsUncommitted = false; ///< It has committed past an open transaction.
    bool wasDeleted = false;       ///< Its commits went long before they were to expire.
    bool committing = false;       ///< Its commits have moved, and the next is not overdue.
    bool commitsUnjoined = false;  ///< Its commits keep moving with no members, as Flink's do.
    std::optional<Millis> commitInterval;
    Millis stillFor{};                  ///< How long no commit has been seen to move.
    std::optional<LastKnown> lastKnown; ///< Set only while the backlog cannot be read.
    std::vector<float> sparkline;       ///< Recent backlog; NaN where unknown.

    /// These three are set only where they have been read. See runtime.h for the last two.
    std::map<TopicPartition, Transaction> transactions;
    std::shared_ptr<const Connector> connector;
    std::shared_ptr<const GroupPods> pods;

    /// Returns the worse of its verdict and its alarm. Every view colours the group by this.
    Severity severity() const;
    /// Returns the verdict, or null if that is measuring or healthy.
    const Finding *trouble() const;
    const Finding *finding(FindingCode code) const;
    /// Gives what was found after the commit on a partition or, with none named, the likeliest
    /// suspect's report. Null if there is none.
    const SuspectReport *suspectReport(const std::optional<TopicPartition> &partition = {}) const;
    /// Estimates the size from sampled records, before compression.
    std::optional<double> backlogBytes() const;
    /// Changes when a partition changes hands. Members that have none are no part of it.
    size_t assignmentHash() const;
    bool activeWithoutMembers() const { return committing && membersKnown && members.empty(); }
};

/// A cluster's lag at one poll, as the window and command line show it. Immutable once published.
struct Assessment
{
    Instant at;
    Millis sweepDuration{};
    Millis assessDuration{}; ///< The time that assessing took, without waiting for probes.
    Millis pace{};           ///< The time from this sweep to the next.
    int requests = 0;
    std::optional<double> requestRate; ///< Lagwarden's own requests a second, over recent polls.
    QString clusterId;
    std::optional<Failure> failure;
    std::vector<Broker> brokers;
    bool listingComplete = true;
    int groupsLeftOut = 0;
    Millis watchedFor{};
    std::optional<Failure> notesProblem; ///< Why losses and dismissals are not being remembered.
    std::vector<GroupLag> groups;        ///< The worst comes first.
    /// These two are made when the groups are ranked. The first has their indexes in order of name.
    std::vector<int> byName;
    NameSearch search; ///< Finds groups by their own names, and by their topics'.
    Totals totals;
    std::vector<ClusterFinding> findings; ///< The worst comes first.
    bool awaitsPast = false;              ///< Verdicts may be about to change with a rebuilt past.
    std::map<QString, Failure> pastProblems; ///< By group: why its past is not rebuilt in full.

    BrokerDetails brokerDetails;
    /// Every disk that can be read has been watched for long enough to say that it is not filling.
    bool knowsDisks = false;
    std::vector<Failure> lacks; ///< Why quotas, Connect or Kubernetes could not be read.

    /// Whether it succeeded, and the next poll is not long overdue.
    bool isCurrent(Millis now) const
    {
        return !failure && now - at.utc <= std::max<Millis>(3 * pace, 10s);
    }
    const GroupLag *find(const QString &group) const;
    /// Counts the groups that are at least this bad. They must have been ranked.
    qsizetype countAsBadAs(Severity severity) const;
    /// Returns the indexes of the groups in order of name.
    std::vector<int> orderByName() const;
    /// Returns the cluster finding that the group is part of, or null.
    const ClusterFinding *sharedBy(const QString &group) const;
    /// Returns the `disk-filling` finding, or null.
    const ClusterFinding *diskFinding() const;
    /// How many assessments may queue for a slow disk, so that a stall costs a gap, not all memory.
    int maxWaiting() const;
};

using AssessmentPtr = std::shared_ptr<const Assessment>;

} // namespace lagwarden
