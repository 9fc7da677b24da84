// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/recordproducer.h"

#include "core/base/text.h"

namespace lagwarden::kafka {
namespace {

constexpr int deliveryMs = 15'000;

QString deliveryCause(rd_kafka_t *handle, rd_kafka_resp_err_t error)
{
    if (const rd_kafka_resp_err_t fatal = rd_kafka_fatal_error(handle, nullptr, 0))
        error = fatal;
    if (error == RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED
        || error == RD_KAFKA_RESP_ERR_CLUSTER_AUTHORIZATION_FAILED)
        return Tr::tr("it needs Write on the topic");
    return error == RD_KAFKA_RESP_ERR_MSG_SIZE_TOO_LARGE
               ? Tr::tr("a record is larger than the topic's max.message.bytes")
               : QString::fromUtf8(rd_kafka_err2str(error));
}

void noteDelivery(rd_kafka_t *handle, const rd_kafka_message_t *message, void *)
{
    auto &delivery = *static_cast<DeliveryResult *>(message->_private);
    if (!message->err) {
        delivery = {{WriteReply::Stored}, message->offset};
        return;
    }
    const bool isLost = rd_kafka_message_status(message) == RD_KAFKA_MSG_STATUS_NOT_PERSISTED;
    delivery.reply = {isLost ? WriteReply::Refused : WriteReply::Silent,
                      deliveryCause(handle, message->err)};
}

/// Returns null only for Kafka's null, never for an empty key or value.
const char *dataOrNull(const Record::Bytes &bytes)
{
    return bytes.size ? bytes.kept.constData() : nullptr;
}

rd_kafka_resp_err_t enqueue(rd_kafka_t *handle, const Message &message, DeliveryResult *delivery)
{
    const Record &record = message.record;
    Owned<rd_kafka_headers_t, rd_kafka_headers_destroy> headers(
        rd_kafka_headers_new(record.headers.size()));
    for (const auto &[name, value] : record.headers)
        rd_kafka_header_add(headers.get(), name.constData(), name.size(), dataOrNull(value),
                            value.kept.size());
    const rd_kafka_resp_err_t error = rd_kafka_producev(
        handle, RD_KAFKA_VTYPE_TOPIC, qUtf8Printable(message.to.topic), RD_KAFKA_VTYPE_PARTITION,
        message.to.partition, RD_KAFKA_VTYPE_MSGFLAGS, RD_KAFKA_MSG_F_COPY,
        RD_KAFKA_VTYPE_TIMESTAMP, int64_t(record.timestamp.value_or(0ms).count()),
        RD_KAFKA_VTYPE_KEY, dataOrNull(record.key), size_t(record.key.kept.size()),
        RD_KAFKA_VTYPE_VALUE, dataOrNull(record.value), size_t(record.value.kept.size()),
        RD_KAFKA_VTYPE_HEADERS, headers.get(), RD_KAFKA_VTYPE_OPAQUE, delivery, RD_KAFKA_VTYPE_END);
    if (!error)
        std::ignore = headers.release(); // The message owns them now.
    return error;
}

} // namespace

Result<std::unique_ptr<RecordProducer>> RecordProducer::open(const ClientSettings &settings,
                                                             const QString &clusterId)
{
    Result<ClientHandle> handle = openClient(
        settings,
        {{"enable.idempotence", u"true"_s},
         {"acks", u"all"_s},
         {"message.timeout.ms", QString::number(deliveryMs)},
         {"request.timeout.ms", QString::number(deliveryMs / 2)},
         // The topic's limit applies to a compressed batch, and only its broker knows it.
         {"message.max.bytes", u"1000000000"_s},
         {"batch.size", u"16384"_s},
         {"compression.type", u"gzip"_s}},
        [](rd_kafka_conf_t *conf) { rd_kafka_conf_set_dr_msg_cb(conf, noteDelivery); },
        RD_KAFKA_PRODUCER);
    if (!handle)
        return handle.failure();
    char *id = rd_kafka_clusterid(handle->get(), deliveryMs);
    const bool isSame = id && clusterId == QString::fromUtf8(id);
    rd_kafka_mem_free(handle->get(), id);
    if (!isSame)
        return Failure{Tr::tr("the cluster that the plan was made for does not answer")};
    auto producer = std::make_unique<RecordProducer>();
    producer->m_handle = std::move(*handle);
    return producer;
}

std::vector<DeliveryResult> RecordProducer::send(const WritePermit &,
                                                 const std::vector<Message> &messages)
{
    std::vector<DeliveryResult> deliveries(messages.size());
    for (size_t i = 0; i < messages.size(); ++i) {
        if (const rd_kafka_resp_err_t error = enqueue(m_handle.get(), messages[i], &deliveries[i]))
            deliveries[i].reply = {WriteReply::Refused, deliveryCause(m_handle.get(), error)};
    }
    // Each report points into `receipts`, so all must have come before this returns.
    while (rd_kafka_flush(m_handle.get(), 2 * deliveryMs))
        rd_kafka_purge(m_handle.get(), RD_KAFKA_PURGE_F_QUEUE | RD_KAFKA_PURGE_F_INFLIGHT);
    return deliveries;
}

} // namespace lagwarden::kafka
