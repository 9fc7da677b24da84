// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/finding.h"
#include "core/cluster/snapshot.h"
#include "core/logs/age.h"
#include "core/logs/baseline.h"

#include <memory>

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

/// How a partition's commit has been moving.
struct Progress
{
    std::optional<Trend> trend;
    qint64 trough = 0; ///< What was left to read when the position was last known.
    Millis troughAge{};
    Millis unmovedFor{}; ///< How long records have been seen to wait with no commit.
    std::optional<Millis> commitInterval;
    Millis heldFor{};     ///< How long the last stable offset has stood short of the end.
    Millis longestHold{}; ///< Of the transactions that ended.
};

struct PartitionLag
{
    TopicPartition id;
    PartitionStatus status = PartitionStatus::Unreachable;
    Fault fault = Fault::None;
    std::optional<qint64> start;
    std::optional<qint64> committed;
    std::optional<qint64> end;
    std::optional<qint64> stable;
    std::optional<qint64> lag;     ///< end - committed, as Apache's tool prints it.
    std::optional<qint64> backlog; ///< What is left to read.
    std::optional<qint64> lost;    ///< What was deleted unread.
    std::optional<qint64> atMost;  ///< With no commit: all that the log holds.
    qint64 held = 0;               ///< The part of the backlog behind an open transaction.
    Age age;
    Progress progress;
    Rate in;
    Rate out;
    std::optional<int> member; ///< Into GroupLag::members.
    std::optional<int> leader;
    int replicas = 0;
    int inSync = 0;
    bool isStopped = false; ///< Its commit is overdue, or a transaction has long held it.
    bool added = false;     ///< It appeared while the topic was being watched.
    bool topicLeft = false; ///< No member reads its topic any more; not in the group's totals.
};

/// A sum that admits what is missing from it.
template<typename T>
struct Sum
{
    T sum = 0;
    int known = 0;
    int measuring = 0;
    int expected = 0;

    void add(std::optional<T> part, bool isMeasuring = false)
    {
        sum += part.value_or(0);
        known += part ? 1 : 0;
        measuring += isMeasuring ? 1 : 0;
        ++expected;
    }
    bool complete() const { return expected > 0 && known == expected; }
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
    int undated = 0; ///< Partitions with a backlog of unknown age, or an unknown backlog.

    void add(const PartitionLag &partition);
    /// With undated partitions it is a lower bound, and is not given as 0.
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

struct TopicLag
{
    QString name;
    bool left = false;
    Totals totals;
    QString id;
    bool compacts = false; ///< Its backlog counts offsets of which many may hold no record.
    std::optional<Millis> retention;
    std::optional<double> recordSize;
    double inLately = 0; ///< Follows a change sooner than the totals do.
    std::optional<Baseline> baseline;
    bool hasHistory = false; ///< Its produce rate is known for some minutes back.
    RateSpans rebuilt;
    bool deniesRecords = false;
    bool deniesConfig = false;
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

/// The earliest that retention can reach an unread record.
struct Loss
{
    enum class Basis { Unknown, KeptForEver, Time, Size };

    Basis basis = Basis::Unknown;
    std::optional<Millis> onCourse;
    std::optional<Millis> ifStopped;
    bool isEstimate = false; ///< The retention was inferred, not read.
    double shareUsed = 0;    ///< The most of its retention that an unread record has used up.
    TopicPartition first;
    bool isPartial = false; ///< Some partitions' retention or age is unknown, and may be worse.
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

struct GroupLag
{
    QString name;
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    Fault fault = Fault::None;
    std::optional<int> coordinator;
    bool membersKnown = false;
    bool neverJoined = false;
    std::vector<MemberLag> members;
    std::vector<TopicLag> topics;
    std::vector<PartitionLag> partitions; ///< By topic, then number.
    Totals totals;
    Condition condition = Condition::Measuring;
    std::vector<Finding>
        findings; ///< The first is the verdict. None when the group cannot be read.
    Drain drain;
    Loss loss;
    Capacity capacity;
    bool committing = false;      ///< Its commits have moved, and the next is not overdue.
    bool commitsUnjoined = false; ///< They keep moving while it has no members, as Flink's do.
    std::optional<Millis> commitInterval;
    Millis stillFor{};                  ///< How long no commit has been seen to move.
    std::optional<LastKnown> lastKnown; ///< Only while the backlog cannot be read.
    std::vector<float> sparkline;       ///< Recent backlog; NaN where unknown.

    Severity severity() const;
    /// The verdict, if it is anything but measuring or healthy.
    const Finding *trouble() const;
    const Finding *finding(FindingCode code) const;
    /// Estimated from sampled records, before compression.
    std::optional<double> backlogBytes() const;
    bool activeWithoutMembers() const { return committing && membersKnown && members.empty(); }
};

/// What the window and the command line show. Immutable once published.
struct Assessment
{
    Instant at;
    Millis sweepDuration{};
    Millis pace{}; ///< The time from this sweep to the next.
    int requests = 0;
    std::optional<double> requestRate; ///< Lagwarden's own, a second, over the last polls.
    QString clusterId;
    std::optional<Failure> failure;
    std::vector<Broker> brokers;
    bool listingComplete = true;
    int groupsLeftOut = 0;
    std::vector<GroupLag> groups; ///< Worst first.
    Totals totals;

    const GroupLag *find(const QString &group) const;
    /// How many like it may wait for a slow disk: a stall then costs a gap, not all the memory.
    int mostWaiting() const;
};

using AssessmentPtr = std::shared_ptr<const Assessment>;

} // namespace lagwarden
