// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/flatmap.h"
#include "core/base/instant.h"
#include "core/base/result.h"

#include <map>
#include <optional>
#include <set>
#include <vector>

namespace lagwarden {

struct TopicPartition
{
    QString topic;
    int partition = 0;

    bool hasTopicOf(const TopicPartition &other) const
    {
        return topic.isSharedWith(other.topic) || topic == other.topic;
    }
    bool operator==(const TopicPartition &other) const
    {
        return partition == other.partition && hasTopicOf(other);
    }
    bool operator<(const TopicPartition &other) const
    {
        // Most comparisons are within a topic, whose partitions share one string.
        const int order = topic.isSharedWith(other.topic) ? 0 : topic.compare(other.topic);
        return order != 0 ? order < 0 : partition < other.partition;
    }
};

/// It is implicitly shared, since every poll passes on the same ones.
using Assignment = QList<TopicPartition>;

/// Why something could not be read in a sweep.
enum class Fault {
    None,
    Unreachable, ///< Its broker is down, silent, or not ready to answer.
    NoLeader,
    Denied,
    NotFound,
    Unsupported, ///< A group that is not a consumer group, or a batch too large to fetch.
};

struct Reading
{
    qint64 offset = 0;
    Instant at;
};

/// An offset, and the UTC time at which a log or a commit reached it.
struct Mark
{
    qint64 offset = 0;
    Millis time{};
};

struct PartitionLog
{
    std::optional<int> leader;
    int replicas = 0;
    int inSync = 0;
    Fault fault = Fault::Unreachable;
    std::optional<Reading> end;    ///< Read in this sweep, after the commits. Empty with a fault.
    std::optional<Reading> stable; ///< Last stable offset, from this sweep, after the end.
    std::optional<Reading> start;  ///< On a large cluster it may be a few sweeps old.
};

struct Topic
{
    QString id; ///< Changes when a topic is recreated. Empty on brokers without topic ids.
    Fault fault = Fault::Unreachable;
    std::vector<PartitionLog> partitions;
};

struct Member
{
    QString id;
    QString clientId;
    QString instanceId;
    QString host;
    Assignment assignment;
    /// Its max.poll.interval.ms, which only __consumer_offsets tells.
    std::optional<Millis> pollInterval;
};

enum class GroupState {
    Unknown,
    Empty,
    Stable,
    PreparingRebalance,
    CompletingRebalance,
    Assigning,
    Reconciling,
    NotReady, ///< A streams group whose topics are missing or do not match.
    Dead,
};

enum class GroupProtocol {
    Unknown,
    Classic,
    Consumer,
    Streams,
    Share,
    Workers, ///< Connect's workers or a schema registry, which only elect a leader.
    Other,   ///< A kind that this release does not know. It may read topics.
};

struct Commit
{
    std::optional<qint64> offset;
    Fault fault = Fault::None;
    int leaderEpoch = -1; ///< Kafka uses -1 for none.
    QByteArray metadata;  ///< The consumer sets it; Kafka Streams keeps its stream time here.

    /// A share group's own figure, which leaves out records that were finished out of order.
    std::optional<qint64> shareLag;

    /// The share lag follows the log's end, and is no part of what is stored.
    bool operator==(const Commit &other) const
    {
        return offset == other.offset && fault == other.fault && leaderEpoch == other.leaderEpoch
               && metadata == other.metadata;
    }
};

using Commits = FlatMap<TopicPartition, Commit>;
using Offsets = std::map<TopicPartition, qint64>;

struct Group
{
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    std::optional<int> coordinator;
    std::optional<std::vector<Member>> members;
    bool neverJoined = false;         ///< It has only ever had commits, as Flink's groups do.
    Fault fault = Fault::Unreachable; ///< With a fault, everything else here is the last known.
    Commits commits;
    Instant commitsAt;
    bool isNamed = false;          ///< Someone has asked for it by name.
    bool isOnlyExpected = false;   ///< It is known only from its stored notes, and is not listed.
    bool mayHideCommits = false;   ///< Kafka omits commits on topics that we may not describe.
    std::optional<int> generation; ///< Only a rebuilt past has it.
    /// Where a rebuilt past lacks the members, each of these has partitions that were committed
    /// together.
    std::vector<Member> committers;

    /// Returns the topics that the group has committed to or is assigned.
    std::set<QString> topics() const;
};

struct Broker
{
    int id = 0;
    QString address;
    bool answering = true;
    QString rack;
};

/// The brokers, groups and offsets that one sweep (one poll of the cluster) saw.
struct Snapshot
{
    Instant at;
    Millis duration{};
    int requests = 0; ///< Counts all sent since the last sweep ended, for any purpose.
    QString clusterId;
    std::optional<Failure> failure; ///< Set when no broker answered.
    std::vector<Broker> brokers;
    std::map<QString, Group> groups;
    std::map<QString, Topic> topics;
    bool listingComplete = true; ///< False when there may be more groups than these.
    int groupsLeftOut = 0;       ///< Counts the groups dropped to stay within WatchLimits.
};

bool isTopicName(const QString &name);

/// Kafka allows a group the empty id, which here means no group. That one is named `""`, and an id
/// of nothing but quotes gets two more, so that no two groups share a name.
QString groupNameOf(const QString &id);
QString groupIdOf(const QString &name);

GroupState stateNamed(QAnyStringView name);
/// These spell the names as Apache's tools do. A protocol that reads no topics is `Unknown`.
QString stateName(GroupState state);
QString protocolName(GroupProtocol protocol);

} // namespace lagwarden
