// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/cluster/clusterwriter.h"
#include "core/cluster/snapshot.h"
#include "core/kafka/rawrequests.h"

#include <QHash>

/// Brokers' replies as plain values, and what their error codes mean here.
namespace lagwarden::kafka {

enum class Status {
    Ok,
    NoAnswer, ///< The broker itself said nothing: a timeout or a lost connection.
    Moved,    ///< Another broker is now the coordinator or leader.
    NoLeader,
    Denied,
    NotFound,
    Unsupported,
    Failed,
};

Fault faultOf(Status status);
Status statusOfCode(int error);
/// The status of a whole reply, once `reader` has read it. One that is malformed has failed.
Status statusOf(const RawReply &reply, const WireReader &reader);

/// The same for a reply that has an error code of its own.
Status statusOf(const RawReply &reply, const WireReader &reader, int error);

/// A reply that has one value, which counts only if the status is Ok.
template<typename T>
struct ValueReply
{
    Status status = Status::NoAnswer;
    T value{};
};

/// The answer to one of our own writes.
struct WriteAnswer
{
    Status status = Status::NoAnswer;
    int error = 0;
    QString message;
};

/// What our ACLs allow on a group or a topic, by Kafka's numbers for the operations.
struct Rights
{
    enum Operation { Read = 3, Write = 4, Delete = 6 };

    qint32 bits = 0;

    /// Whoever gets a description may at least describe, so no bit at all means "not told".
    bool lacks(Operation operation) const { return bits > 0 && (bits & 1 << operation) == 0; }
};

using CommitList = std::vector<std::pair<TopicPartition, Commit>>;

struct BrokersReply
{
    Status status = Status::Ok;
    QString clusterId;
    std::vector<Broker> brokers;
    std::optional<bool> mayDescribe; ///< Whether we may describe the cluster, if asked and told.
};

struct ListingReply
{
    struct Entry
    {
        QString name;
        GroupState state;
        GroupProtocol protocol;
        bool neverJoined;
    };
    Status status = Status::Ok;
    std::vector<Entry> groups;
};

struct GroupDescription
{
    Status status = Status::Failed;
    GroupState state = GroupState::Unknown;
    std::vector<Member> members;
    Rights rights;
};

struct GroupCommits
{
    Status status = Status::Failed;
    Commits commits;
};

/// A reply about several groups, each of which has a status of its own.
template<typename Answer>
struct GroupsReply
{
    Status status = Status::Ok;
    Instant at;
    std::vector<Answer> groups; ///< One for each group that was asked about, in the same order.

    /// Brokers answer in any order. `told` is by group name, and counts only if `status` is Ok.
    static GroupsReply of(Status status, Instant at, const QStringList &asked,
                          QHash<QString, Answer> told)
    {
        GroupsReply reply{status, at};
        reply.groups.reserve(size_t(asked.size()));
        for (const QString &name : asked)
            reply.groups.push_back(status == Status::Ok ? told.take(name) : Answer{status});
        return reply;
    }
};
using DescriptionsReply = GroupsReply<GroupDescription>;
using CommitsReply = GroupsReply<GroupCommits>;

struct TopicsReply
{
    struct Entry
    {
        QString name;
        Topic topic; ///< It has an id, leaders and replicas, but no offsets.
        Rights rights;
    };
    Status status = Status::Ok;
    std::vector<Entry> topics;

    /// It is Unreachable for a topic that the reply lacks.
    Fault faultOf(const QString &topic) const;
};

struct OffsetsReply
{
    struct Entry
    {
        TopicPartition partition;
        Status status;
        Mark found; ///< Its offset is -1 when no record is as late as the time asked.
    };
    Status status = Status::Ok;
    Instant at;
    std::vector<Entry> offsets;
};

struct ConfigsReply
{
    Status status = Status::Ok;
    std::map<QString, TopicConfig> topics;
    std::optional<Millis> offsetsRetention; ///< Only a broker's config has it.
};

struct WritesReply
{
    WriteReply forAll; ///< Stands for the partitions that are not named below.
    std::map<TopicPartition, WriteReply> partitions;
};

QString brokerAddress(const char *host, int port);

} // namespace lagwarden::kafka
