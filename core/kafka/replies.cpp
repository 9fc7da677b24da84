// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/replies.h"

#include "core/base/text.h"
#include "core/kafka/handles.h"

#include <algorithm>

namespace lagwarden::kafka {
namespace {

/// Lets neighbouring partitions of a topic share one string.
class TopicNames
{
public:
    const QString &of(const char *name)
    {
        if (m_last != QLatin1StringView(name))
            m_last = QString::fromUtf8(name);
        return m_last;
    }

private:
    QString m_last;
};

Status statusOf(rd_kafka_resp_err_t error)
{
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR:
        return Status::Ok;
    case RD_KAFKA_RESP_ERR__TIMED_OUT:
    case RD_KAFKA_RESP_ERR__TIMED_OUT_QUEUE:
    case RD_KAFKA_RESP_ERR__TRANSPORT:
    case RD_KAFKA_RESP_ERR__DESTROY:
    case RD_KAFKA_RESP_ERR__DESTROY_BROKER:
        return Status::NoAnswer;
    case RD_KAFKA_RESP_ERR_NOT_COORDINATOR:
    case RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_NOT_LEADER_FOR_PARTITION:
    case RD_KAFKA_RESP_ERR_FENCED_LEADER_EPOCH:
    case RD_KAFKA_RESP_ERR_UNKNOWN_LEADER_EPOCH:
        return Status::Moved;
    case RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR__NOENT: // ListOffsets, when none of its partitions has a leader.
        return Status::NoLeader;
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED:
        return Status::Denied;
    case RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND:
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR__UNKNOWN_PARTITION:
        return Status::NotFound;
    default:
        return Status::Failed;
    }
}

Status statusOf(const rd_kafka_error_t *error)
{
    return statusOf(rd_kafka_error_code(error));
}

GroupState stateOf(rd_kafka_consumer_group_state_t state)
{
    switch (state) {
    case RD_KAFKA_CONSUMER_GROUP_STATE_PREPARING_REBALANCE:
        return GroupState::PreparingRebalance;
    case RD_KAFKA_CONSUMER_GROUP_STATE_COMPLETING_REBALANCE:
        return GroupState::CompletingRebalance;
    case RD_KAFKA_CONSUMER_GROUP_STATE_STABLE:
        return GroupState::Stable;
    case RD_KAFKA_CONSUMER_GROUP_STATE_DEAD:
        return GroupState::Dead;
    case RD_KAFKA_CONSUMER_GROUP_STATE_EMPTY:
        return GroupState::Empty;
    default:
        return GroupState::Unknown;
    }
}

GroupProtocol protocolOf(rd_kafka_consumer_group_type_t type)
{
    switch (type) {
    case RD_KAFKA_CONSUMER_GROUP_TYPE_CLASSIC:
        return GroupProtocol::Classic;
    case RD_KAFKA_CONSUMER_GROUP_TYPE_CONSUMER:
        return GroupProtocol::Consumer;
    default:
        return GroupProtocol::Unknown;
    }
}

std::vector<TopicPartition> assignmentOf(const rd_kafka_MemberAssignment_t *assignment)
{
    std::vector<TopicPartition> partitions;
    if (!assignment)
        return partitions;
    TopicNames names;
    for (const auto &entry : partitionsOf(rd_kafka_MemberAssignment_partitions(assignment)))
        partitions.push_back({names.of(entry.topic), entry.partition});
    std::sort(partitions.begin(), partitions.end());
    return partitions;
}

Topic topicOf(const rd_kafka_TopicDescription_t *description)
{
    Topic topic{.fault = faultOf(statusOf(rd_kafka_TopicDescription_error(description)))};
    if (topic.fault != Fault::None)
        return topic;
    const rd_kafka_Uuid_t *id = rd_kafka_TopicDescription_topic_id(description);
    if (rd_kafka_Uuid_most_significant_bits(id) || rd_kafka_Uuid_least_significant_bits(id))
        topic.id = QString::fromLatin1(rd_kafka_Uuid_base64str(id));

    const auto partitions = arrayOf(rd_kafka_TopicDescription_partitions, description);
    topic.partitions.resize(partitions.size());
    for (const rd_kafka_TopicPartitionInfo_t *info : partitions) {
        const auto index = size_t(rd_kafka_TopicPartitionInfo_partition(info));
        if (index >= partitions.size())
            continue;
        PartitionLog &log = topic.partitions[index];
        const rd_kafka_Node_t *leader = rd_kafka_TopicPartitionInfo_leader(info);
        if (leader && rd_kafka_Node_id(leader) >= 0)
            log.leader = rd_kafka_Node_id(leader);
        log.replicas = int(arrayOf(rd_kafka_TopicPartitionInfo_replicas, info).size());
        log.inSync = int(arrayOf(rd_kafka_TopicPartitionInfo_isr, info).size());
    }
    return topic;
}

TopicConfig configOf(const rd_kafka_ConfigResource_t *resource)
{
    TopicConfig config{faultOf(statusOf(rd_kafka_ConfigResource_error(resource)))};
    std::map<QByteArray, QByteArray> values;
    for (const auto *entry : arrayOf(rd_kafka_ConfigResource_configs, resource)) {
        const QLatin1StringView name(rd_kafka_ConfigEntry_name(entry));
        const QByteArray &value = values[name.data()] = rd_kafka_ConfigEntry_value(entry);
        const bool isOwn =
            rd_kafka_ConfigEntry_source(entry) == RD_KAFKA_CONFIG_SOURCE_DYNAMIC_TOPIC_CONFIG;
        if (isOwn)
            config.overrides[name] = QString::fromUtf8(value);
        if (!value.isEmpty() && (name == retentionMsSetting || name == retentionBytesSetting))
            config.settings[name] = {value.toLongLong(), isOwn};
    }
    config.minInSync = values["min.insync.replicas"].toInt();
    config.deletes = values["cleanup.policy"].contains("delete");
    if (config.fault == Fault::None && values["retention.ms"].isEmpty())
        config.fault = Fault::Unsupported; // Not every service that speaks the protocol tells.
    const auto limit = [&values,
                        deletes = config.deletes](const char *name) -> std::optional<qint64> {
        const qint64 value = values[name].toLongLong();
        return deletes && !values[name].isEmpty() && value >= 0 ? std::optional(value)
                                                                : std::nullopt;
    };
    constexpr Millis century = 100 * 366 * 24h; // People write Long.MAX_VALUE for "for ever".
    if (const std::optional<qint64> time = limit("retention.ms"); time && Millis(*time) < century)
        config.retention = Millis(*time);
    config.retentionBytes = limit("retention.bytes");
    config.segmentBytes = values["segment.bytes"].toLongLong();
    config.compacts = values["cleanup.policy"].contains("compact");
    const Millis tombstones(values["delete.retention.ms"].toLongLong());
    const Millis uncompacted(values["min.compaction.lag.ms"].toLongLong());
    if (config.compacts && !values["delete.retention.ms"].isEmpty()
        && std::max(tombstones, uncompacted) < century)
        config.tombstoneRetention = tombstones + uncompacted;
    return config;
}

std::optional<Millis> offsetsRetentionOf(const rd_kafka_ConfigResource_t *broker)
{
    for (const auto *entry : arrayOf(rd_kafka_ConfigResource_configs, broker)) {
        const std::chrono::minutes value(QByteArray(rd_kafka_ConfigEntry_value(entry)).toInt());
        if (qstrcmp(rd_kafka_ConfigEntry_name(entry), "offsets.retention.minutes") == 0
            && value > 0min)
            return value;
    }
    return std::nullopt;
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

/// Negative codes are librdkafka's own, and a newer broker may send one that its enum lacks.
rd_kafka_resp_err_t brokersError(int code)
{
    return code < 0 || code >= RD_KAFKA_RESP_ERR_END_ALL ? RD_KAFKA_RESP_ERR_UNKNOWN
                                                         : rd_kafka_resp_err_t(code);
}

} // namespace

Fault faultOf(Status status)
{
    switch (status) {
    case Status::Ok:
        return Fault::None;
    case Status::NoLeader:
        return Fault::NoLeader;
    case Status::Denied:
        return Fault::Denied;
    case Status::NotFound:
        return Fault::NotFound;
    case Status::Unsupported:
        return Fault::Unsupported;
    case Status::NoAnswer:
    case Status::Moved:
    case Status::Failed:
        break;
    }
    return Fault::Unreachable;
}

Status statusOfCode(int error)
{
    return statusOf(brokersError(error));
}

WriteReply writeReplyOfCode(int error)
{
    return writeReplyOf(brokersError(error));
}

QString brokerAddress(const char *host, int port)
{
    const QString name = QString::fromUtf8(host);
    return (name.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(name, QString::number(port));
}

BrokersReply parseBrokers(rd_kafka_event_t *event)
{
    BrokersReply reply{.status = statusOf(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_DescribeCluster_result(event);
    reply.clusterId = QString::fromUtf8(rd_kafka_DescribeCluster_result_cluster_id(result));
    for (const rd_kafka_Node_t *node : arrayOf(rd_kafka_DescribeCluster_result_nodes, result)) {
        reply.brokers.push_back({rd_kafka_Node_id(node), brokerAddress(rd_kafka_Node_host(node),
                                                                       rd_kafka_Node_port(node))});
    }
    const auto rights = arrayOf(rd_kafka_DescribeCluster_result_authorized_operations, result);
    if (rights.data()) // Having no right at all gives an empty array that is not null.
        reply.mayDescribe = std::ranges::count(rights, RD_KAFKA_ACL_OPERATION_DESCRIBE) > 0;
    return reply;
}

DescriptionReply parseDescription(rd_kafka_event_t *event)
{
    if (const Status status = statusOf(rd_kafka_event_error(event)); status != Status::Ok)
        return {.status = status};
    const auto groups = arrayOf(rd_kafka_DescribeConsumerGroups_result_groups,
                                rd_kafka_event_DescribeConsumerGroups_result(event));
    if (groups.size() != 1)
        return {.status = Status::Failed};
    const rd_kafka_ConsumerGroupDescription_t *group = groups.front();
    if (const rd_kafka_error_t *error = rd_kafka_ConsumerGroupDescription_error(group)) {
        // librdkafka's answer for a protocol type such as connect or sr.
        const bool foreign = rd_kafka_error_code(error) == RD_KAFKA_RESP_ERR__INVALID_ARG;
        return {.status = foreign ? Status::Unsupported : statusOf(error)};
    }

    DescriptionReply reply{.state = stateOf(rd_kafka_ConsumerGroupDescription_state(group)),
                           .protocol = protocolOf(rd_kafka_ConsumerGroupDescription_type(group))};
    for (size_t i = 0; i < rd_kafka_ConsumerGroupDescription_member_count(group); ++i) {
        const auto *member = rd_kafka_ConsumerGroupDescription_member(group, i);
        reply.members.push_back(
            {.id = QString::fromUtf8(rd_kafka_MemberDescription_consumer_id(member)),
             .clientId = QString::fromUtf8(rd_kafka_MemberDescription_client_id(member)),
             .instanceId = QString::fromUtf8(rd_kafka_MemberDescription_group_instance_id(member)),
             .host = QString::fromUtf8(rd_kafka_MemberDescription_host(member)),
             .assignment = assignmentOf(rd_kafka_MemberDescription_assignment(member))});
    }
    return reply;
}

CommitsReply parseCommits(rd_kafka_event_t *event)
{
    CommitsReply reply{.status = statusOf(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_ListConsumerGroupOffsets_result(event);
    TopicNames names;
    for (const auto *group : arrayOf(rd_kafka_ListConsumerGroupOffsets_result_groups, result)) {
        for (const auto &entry : partitionsOf(rd_kafka_group_result_partitions(group))) {

            Commit commit{.fault = faultOf(statusOf(entry.err))};
            if (commit.fault == Fault::None && entry.offset >= 0) {
                commit.offset = entry.offset;
                commit.leaderEpoch = rd_kafka_topic_partition_get_leader_epoch(&entry);
                commit.metadata = QByteArray(static_cast<const char *>(entry.metadata),
                                             qsizetype(entry.metadata_size));
            }
            reply.commits.emplace_hint(reply.commits.end(),
                                       TopicPartition{names.of(entry.topic), entry.partition},
                                       commit);
        }
    }
    return reply;
}

TopicsReply parseTopics(rd_kafka_event_t *event)
{
    TopicsReply reply{.status = statusOf(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_DescribeTopics_result(event);
    for (const auto *topic : arrayOf(rd_kafka_DescribeTopics_result_topics, result)) {
        if (topic)
            reply.topics[QString::fromUtf8(rd_kafka_TopicDescription_name(topic))] = topicOf(topic);
    }
    return reply;
}

OffsetsReply parseOffsets(rd_kafka_event_t *event)
{
    OffsetsReply reply{.status = statusOf(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_ListOffsets_result(event);
    TopicNames names;
    for (const auto *info : arrayOf(rd_kafka_ListOffsets_result_infos, result)) {
        const auto *entry = rd_kafka_ListOffsetsResultInfo_topic_partition(info);
        Status status = statusOf(entry->err);
        // A leader that never answered leaves a negative offset and no error anywhere.
        if (status == Status::Ok && entry->offset < 0)
            status = Status::NoAnswer;
        reply.offsets.push_back(
            {{names.of(entry->topic), entry->partition}, status, entry->offset});
    }
    const auto unanswered = [](const auto &entry) { return entry.status == Status::NoAnswer; };
    if (std::ranges::any_of(reply.offsets, unanswered))
        reply.status = Status::NoAnswer;
    return reply;
}

TimesReply parseTimes(rd_kafka_event_t *event)
{
    TimesReply reply;
    if (rd_kafka_event_error(event))
        return reply;
    const auto *result = rd_kafka_event_ListOffsets_result(event);
    for (const auto *info : arrayOf(rd_kafka_ListOffsets_result_infos, result)) {
        const auto *entry = rd_kafka_ListOffsetsResultInfo_topic_partition(info);
        TimeReply &found = reply.partitions[{QString::fromUtf8(entry->topic), entry->partition}];
        // -1 is the broker's "nothing that late"; any other negative offset is no answer.
        found.fault =
            entry->offset < -1 && !entry->err ? Fault::Unreachable : faultOf(statusOf(entry->err));
        if (found.fault == Fault::None && entry->offset >= 0)
            found.first = {entry->offset, Millis(rd_kafka_ListOffsetsResultInfo_timestamp(info))};
    }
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

MissingRights parseRights(rd_kafka_event_t *event)
{
    // Whoever got a description may at least describe, so an empty list means "not told".
    const auto lacks = [](const auto &granted, rd_kafka_AclOperation_t operation) {
        return !granted.empty() && std::ranges::count(granted, operation) == 0
               && std::ranges::count(granted, RD_KAFKA_ACL_OPERATION_ALL) == 0;
    };
    MissingRights missing;
    if (rd_kafka_event_error(event))
        return missing;
    if (const auto *result = rd_kafka_event_DescribeConsumerGroups_result(event)) {
        for (const auto *group : arrayOf(rd_kafka_DescribeConsumerGroups_result_groups, result)) {
            const auto granted =
                arrayOf(rd_kafka_ConsumerGroupDescription_authorized_operations, group);
            missing = {lacks(granted, RD_KAFKA_ACL_OPERATION_READ),
                       lacks(granted, RD_KAFKA_ACL_OPERATION_DELETE)};
        }
        return missing;
    }
    for (const auto *topic : arrayOf(rd_kafka_DescribeTopics_result_topics,
                                     rd_kafka_event_DescribeTopics_result(event))) {
        if (!topic)
            continue;
        const auto granted = arrayOf(rd_kafka_TopicDescription_authorized_operations, topic);
        const QString name = QString::fromUtf8(rd_kafka_TopicDescription_name(topic));
        if (lacks(granted, RD_KAFKA_ACL_OPERATION_READ))
            missing.readTopics << name;
        if (lacks(granted, RD_KAFKA_ACL_OPERATION_WRITE))
            missing.writeTopics << name;
    }
    return missing;
}

ConfigsReply parseConfigs(rd_kafka_event_t *event)
{
    ConfigsReply reply{.status = statusOf(rd_kafka_event_error(event))};
    if (reply.status != Status::Ok)
        return reply;
    const auto *result = rd_kafka_event_DescribeConfigs_result(event);
    for (const auto *resource : arrayOf(rd_kafka_DescribeConfigs_result_resources, result)) {
        if (rd_kafka_ConfigResource_type(resource) == RD_KAFKA_RESOURCE_BROKER)
            reply.offsetsRetention = offsetsRetentionOf(resource);
        else
            reply.topics[QString::fromUtf8(rd_kafka_ConfigResource_name(resource))] =
                configOf(resource);
    }
    return reply;
}

} // namespace lagwarden::kafka
