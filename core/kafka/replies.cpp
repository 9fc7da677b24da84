// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/replies.h"

#include "core/base/text.h"

#include <librdkafka/rdkafka.h>

namespace lagwarden::kafka {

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
    switch (error) {
    case RD_KAFKA_RESP_ERR_NO_ERROR:
        return Status::Ok;
    case RD_KAFKA_RESP_ERR_NOT_COORDINATOR:
    case RD_KAFKA_RESP_ERR_COORDINATOR_NOT_AVAILABLE:
    case RD_KAFKA_RESP_ERR_NOT_LEADER_FOR_PARTITION:
    case RD_KAFKA_RESP_ERR_FENCED_LEADER_EPOCH:
    case RD_KAFKA_RESP_ERR_UNKNOWN_LEADER_EPOCH:
        return Status::Moved;
    case RD_KAFKA_RESP_ERR_LEADER_NOT_AVAILABLE:
        return Status::NoLeader;
    case RD_KAFKA_RESP_ERR_GROUP_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED:
    case RD_KAFKA_RESP_ERR_TRANSACTIONAL_ID_AUTHORIZATION_FAILED:
        return Status::Denied;
    case RD_KAFKA_RESP_ERR_GROUP_ID_NOT_FOUND:
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
        return Status::NotFound;
    case RD_KAFKA_RESP_ERR_UNSUPPORTED_VERSION:
        return Status::Unsupported;
    default:
        return Status::Failed;
    }
}

Status statusOf(const RawReply &reply, const WireReader &reader)
{
    if (reply.outcome != RawReply::Answered)
        return reply.outcome == RawReply::NoAnswer ? Status::NoAnswer : Status::Unsupported;
    return reader.isBroken() ? Status::Failed : Status::Ok;
}

Status statusOf(const RawReply &reply, const WireReader &reader, int error)
{
    const Status status = statusOf(reply, reader);
    return status == Status::Ok ? statusOfCode(error) : status;
}

Fault TopicsReply::faultOf(const QString &topic) const
{
    const auto found = std::ranges::find(topics, topic, &Entry::name);
    return found == topics.end() ? Fault::Unreachable : found->topic.fault;
}

QString brokerAddress(const char *host, int port)
{
    const QString name = QString::fromUtf8(host);
    return (name.contains(u':') ? u"[%1]:%2"_s : u"%1:%2"_s).arg(name, QString::number(port));
}

} // namespace lagwarden::kafka
