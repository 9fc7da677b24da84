// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/adminreplies.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/kafka/handles.h"

#include <algorithm>

namespace lagwarden::kafka {
namespace {

Status statusOfCall(rd_kafka_resp_err_t error)
{
    switch (error) {
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TIMED_OUT_QUEUE:
    case RD_KAFKA_RESP_ERR__TRANSPORT:
    case RD_KAFKA_RESP_ERR__DESTROY:
    case RD_KAFKA_RESP_ERR__DESTROY_BROKER:
        return Status::NoAnswer;
    default:
        return statusOfCode(error);
    }
}

WriteReply writeReplyOf(rd_kafka_resp_err_t error)
{
    const QString words = QString::fromUtf8(rd_kafka_err2str(error));
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR:
        return {WriteReply::Stored};
    case RD_KAFKA_RESP_ERR_UNKNOWN_MEMBER_ID:
    case RD_KAFKA_RESP_ERR_ILLEGAL_GENERATION:
    case RD_KAFKA_RESP_ERR_REBALANCE_IN_PROGRESS:
    case RD_KAFKA_RESP_ERR_NON_EMPTY_GROUP:
    case RD_KAFKA_RESP_ERR_GROUP_SUBSCRIBED_TO_TOPIC:
        return {WriteReply::Refused, Tr::tr("a consumer has joined the group")};
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
        return {WriteReply::Refused,
                Tr::tr("it needs Read on the group, and Delete to remove a commit")};
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
        return {WriteReply::Refused, Tr::tr("it needs Read on the topic")};
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND:
    case RD_KAFKA_RESP_ERR_COORDINATOR_LOAD_IN_PROGRESS:
    case RD_KAFKA_RESP_ERR_OFFSET_METADATA_TOO_LARGE:
    case RD_KAFKA_RESP_ERR_INVALID_COMMIT_OFFSET_SIZE:
        return {WriteReply::Refused, words};
    default:
        // A coordinator that times out or steps down says so after it has appended the commit.
        return {WriteReply::Silent, words};
    }
}

WriteReply topicReplyOf(rd_kafka_resp_err_t error, const char *detail)
{
    const QString words = QString::fromUtf8(detail ? detail : rd_kafka_err2str(error));
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR:
        return {WriteReply::Stored};
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED:
        return {
            WriteReply::Refused,
            Tr::tr("it needs Alter on the topic for partitions, and AlterConfigs for retention")};
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR_INVALID_PARTITIONS:
    case RD_KAFKA_RESP_ERR_INVALID_REPLICATION_FACTOR:
    case RD_KAFKA_RESP_ERR_INVALID_CONFIG:
    case RD_KAFKA_RESP_ERR_INVALID_REQUEST:
    case RD_KAFKA_RESP_ERR_POLICY_VIOLATION:
    case RD_KAFKA_RESP_ERR_REASSIGNMENT_IN_PROGRESS:
    case RD_KAFKA_RESP_ERR_THROTTLING_QUOTA_EXCEEDED:
    case RD_KAFKA_RESP_ERR__UNSUPPORTED_FEATURE:
        return {WriteReply::Refused, words};
    default:
        return {WriteReply::Silent, words};
    }
}

} // namespace

WriteReply writeReplyOfCode(int error)
{
    // Negative codes are librdkafka's own, and a newer broker may send one that its enum lacks.
    return writeReplyOf(error < 0 || error >= RD_KAFKA_RESP_ERR_END_ALL
                            ? RD_KAFKA_RESP_ERR_UNKNOWN
                            : rd_kafka_resp_err_t(error));
}

WriteReply writeReplyOf(const WriteAnswer &answer, const QString &denial)
{
    if (answer.status == Status::Ok)
        return {WriteReply::Stored};
    if (answer.status == Status::Denied || answer.status == Status::Unsupported)
        return {WriteReply::Refused, answer.status == Status::Denied
                                         ? denial
                                         : Tr::tr("this cluster does not offer it")};
    if (answer.error == 0)
        return {WriteReply::Silent, Tr::tr("the broker did not answer")};
    const std::set<int> refusals{RD_KAFKA_RESP_ERR_INVALID_REQUEST,
                                 RD_KAFKA_RESP_ERR_INVALID_CONFIG,
                                 RD_KAFKA_RESP_ERR_POLICY_VIOLATION,
                                 RD_KAFKA_RESP_ERR_INVALID_PRODUCER_EPOCH,
                                 RD_KAFKA_RESP_ERR_TRANSACTION_COORDINATOR_FENCED,
                                 RD_KAFKA_RESP_ERR_INVALID_TRANSACTION_TIMEOUT};
    return {refusals.contains(answer.error) ? WriteReply::Refused : WriteReply::Silent,
            answer.message.isEmpty() ? writeReplyOfCode(answer.error).cause
                                     : shortened(answer.message, 200)};
}

BrokersReply parseBrokers(rd_kafka_event_t *event)
{
    BrokersReply reply{.status = statusOfCall(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_DescribeCluster_result(event);
    reply.clusterId = QString::fromUtf8(rd_kafka_DescribeCluster_result_cluster_id(result));
    for (const rd_kafka_Node_t *node : arrayOf(rd_kafka_DescribeCluster_result_nodes, result)) {
        reply.brokers.push_back({rd_kafka_Node_id(node),
                                 brokerAddress(rd_kafka_Node_host(node), rd_kafka_Node_port(node)),
                                 true, QString::fromUtf8(rd_kafka_Node_rack(node))});
    }
    const auto rights = arrayOf(rd_kafka_DescribeCluster_result_authorized_operations, result);
    if (rights.data()) // Having no right at all gives an empty array that is not null.
        reply.mayDescribe = std::ranges::count(rights, RD_KAFKA_ACL_OPERATION_DESCRIBE) > 0;
    return reply;
}

WritesReply parseWrites(rd_kafka_event_t *event)
{
    if (const rd_kafka_resp_err_t error = rd_kafka_event_error(event))
        return {writeReplyOf(error)};
    const auto *altered = rd_kafka_event_AlterConsumerGroupOffsets_result(event);
    const auto groups = altered ? arrayOf(rd_kafka_AlterConsumerGroupOffsets_result_groups, altered)
                                : arrayOf(rd_kafka_DeleteConsumerGroupOffsets_result_groups,
                                          rd_kafka_event_DeleteConsumerGroupOffsets_result(event));
    // The event reports success even when every partition has failed.
    WritesReply reply;
    for (const auto *group : groups) {
        for (const auto &entry : partitionsOf(rd_kafka_group_result_partitions(group)))
            reply.partitions[{QString::fromUtf8(entry.topic), entry.partition}] =
                writeReplyOf(entry.err);
    }
    return reply;
}

WriteReply parseTopicChange(rd_kafka_event_t *event)
{
    if (const rd_kafka_resp_err_t error = rd_kafka_event_error(event))
        return topicReplyOf(error, rd_kafka_event_error_string(event));
    WriteReply reply;
    if (const auto *grown = rd_kafka_event_CreatePartitions_result(event)) {
        for (const auto *topic : arrayOf(rd_kafka_CreatePartitions_result_topics, grown))
            reply = topicReplyOf(rd_kafka_topic_result_error(topic),
                                 rd_kafka_topic_result_error_string(topic));
        return reply;
    }
    for (const auto *topic : arrayOf(rd_kafka_IncrementalAlterConfigs_result_resources,
                                     rd_kafka_event_IncrementalAlterConfigs_result(event)))
        reply = topicReplyOf(rd_kafka_ConfigResource_error(topic),
                             rd_kafka_ConfigResource_error_string(topic));
    return reply;
}

} // namespace lagwarden::kafka
