// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/cluster/clusterwriter.h"
#include "core/cluster/snapshot.h"

struct rd_kafka_op_s;

/// librdkafka's admin replies as plain values.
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
WriteReply writeReplyOfCode(int error);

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

struct DescriptionReply
{
    Status status = Status::Ok;
    GroupState state = GroupState::Unknown;
    GroupProtocol protocol = GroupProtocol::Unknown;
    std::vector<Member> members;
};

struct CommitsReply
{
    Status status = Status::Ok;
    std::map<TopicPartition, Commit> commits;
};

struct TopicsReply
{
    Status status = Status::Ok;
    std::map<QString, Topic> topics; ///< Ids, leaders and replicas; no offsets.
};

struct OffsetsReply
{
    struct Entry
    {
        TopicPartition partition;
        Status status;
        qint64 offset;
    };
    Status status = Status::Ok;
    std::vector<Entry> offsets;
};

struct TimesReply
{
    std::map<TopicPartition, TimeReply> partitions;
};

struct ConfigsReply
{
    Status status = Status::Ok;
    std::map<QString, TopicConfig> topics;
    std::optional<Millis> offsetsRetention; ///< Set only by askOffsetsRetention().
};

struct WritesReply
{
    WriteReply forAll; ///< Stands for the partitions that are not named below.
    std::map<TopicPartition, WriteReply> partitions;
};

BrokersReply parseBrokers(rd_kafka_op_s *event);

DescriptionReply parseDescription(rd_kafka_op_s *event);
CommitsReply parseCommits(rd_kafka_op_s *event);
TopicsReply parseTopics(rd_kafka_op_s *event);
OffsetsReply parseOffsets(rd_kafka_op_s *event);
TimesReply parseTimes(rd_kafka_op_s *event);
ConfigsReply parseConfigs(rd_kafka_op_s *event);
WritesReply parseWrites(rd_kafka_op_s *event);
WriteReply parseTopicChange(rd_kafka_op_s *event);
MissingRights parseRights(rd_kafka_op_s *event);

QString brokerAddress(const char *host, int port);

} // namespace lagwarden::kafka
