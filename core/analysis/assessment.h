// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <memory>

namespace lagwarden {

enum class PartitionStatus {
    CaughtUp,
    Lagging,
    NoCommit,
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
    Rate in;
    Rate out;
    std::optional<int> member; ///< Into GroupLag::members.
    std::optional<int> leader;
    int replicas = 0;
    int inSync = 0;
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

    void add(const PartitionLag &partition);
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

/// In the order of the group list.
enum class Severity { Critical, Warning, Unknown, Normal };

Severity severityOf(Condition condition);

struct GroupLag
{
    QString name;
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    Fault fault = Fault::None;
    std::optional<int> coordinator;
    bool membersKnown = false;
    std::vector<MemberLag> members;
    std::vector<TopicLag> topics;
    std::vector<PartitionLag> partitions; ///< By topic, then number.
    Totals totals;
    Condition condition = Condition::Measuring;
    bool committing = false; ///< Its commits have moved, and the next is not overdue.
    std::optional<Millis> commitInterval;
    Millis stillFor{};                  ///< How long no commit has been seen to move.
    std::optional<LastKnown> lastKnown; ///< Only while the backlog cannot be read.
    std::vector<float> sparkline;       ///< Recent backlog; NaN where unknown.

    bool activeWithoutMembers() const { return committing && membersKnown && members.empty(); }
};

/// What the window and the command line show. Immutable once published.
struct Assessment
{
    Instant at;
    Millis sweepDuration{};
    Millis pace{}; ///< The time from this sweep to the next.
    int requests = 0;
    QString clusterId;
    std::optional<Failure> failure;
    std::vector<Broker> brokers;
    bool listingComplete = true;
    std::vector<GroupLag> groups; ///< Worst first.
    Totals totals;

    const GroupLag *find(const QString &group) const;
};

using AssessmentPtr = std::shared_ptr<const Assessment>;

} // namespace lagwarden
