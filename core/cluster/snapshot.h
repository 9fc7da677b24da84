// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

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

    bool operator==(const TopicPartition &other) const
    {
        return partition == other.partition
               && (topic.isSharedWith(other.topic) || topic == other.topic);
    }
    bool operator<(const TopicPartition &other) const
    {
        // Most comparisons are within a topic, whose partitions share one string.
        const int order = topic.isSharedWith(other.topic) ? 0 : topic.compare(other.topic);
        return order != 0 ? order < 0 : partition < other.partition;
    }
};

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

struct PartitionLog
{
    std::optional<int> leader;
    int replicas = 0;
    int inSync = 0;
    Fault fault = Fault::Unreachable;
    std::optional<Reading> end; ///< From this sweep, after the commits; set when there is no fault.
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
    std::vector<TopicPartition> assignment;
};

enum class GroupState {
    Unknown,
    Empty,
    Stable,
    PreparingRebalance,
    CompletingRebalance,
    Reconciling,
    Dead,
};

enum class GroupProtocol { Unknown, Classic, Consumer };

struct Commit
{
    std::optional<qint64> offset;
    Fault fault = Fault::None;
    int leaderEpoch = -1; ///< Kafka's own spelling of none.
    QByteArray metadata;  ///< The consumer's own; Kafka Streams keeps its stream time here.

    bool operator==(const Commit &) const = default;
};

/// Offsets by partition.
using Offsets = std::map<TopicPartition, qint64>;

struct Group
{
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    std::optional<int> coordinator;
    std::optional<std::vector<Member>> members;
    bool neverJoined = false;         ///< It has only ever had commits, as Flink's groups do.
    Fault fault = Fault::Unreachable; ///< With a fault, everything else here is the last known.
    std::map<TopicPartition, Commit> commits;
    Instant commitsAt;

    /// The topics that it has committed to or is assigned.
    std::set<QString> topics() const;
};

struct Broker
{
    int id = 0;
    QString address;
    bool answering = true;
};

/// What one sweep saw.
struct Snapshot
{
    Instant at;
    Millis duration{};
    int requests = 0; ///< Sent since the last sweep ended, by probes and wizards too.
    QString clusterId;
    std::optional<Failure> failure; ///< No broker answered.
    std::vector<Broker> brokers;
    std::map<QString, Group> groups;
    std::map<QString, Topic> topics;
    bool listingComplete = true; ///< False when there may be more groups than these.
    int groupsLeftOut = 0;       ///< For the limits on what is watched.
};

/// Whether Kafka allows a topic this name.
bool isTopicName(const QString &name);

/// As Apache's tools spell them.
QString stateName(GroupState state);
QString protocolName(GroupProtocol protocol);

} // namespace lagwarden
