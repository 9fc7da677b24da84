// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/fetcher.h"

#include "core/base/text.h"

namespace lagwarden::kafka {
namespace {

rd_kafka_resp_err_t countResponse(rd_kafka_t *, int, const char *, int32_t, int16_t apiKey, int16_t,
                                  int32_t, size_t size, int64_t, rd_kafka_resp_err_t, void *counter)
{
    constexpr int16_t fetchKey = 1;
    if (apiKey == fetchKey)
        *static_cast<std::atomic<qint64> *>(counter) += qint64(size);
    return RD_KAFKA_RESP_ERR_NO_ERROR;
}

rd_kafka_resp_err_t startCounting(rd_kafka_t *handle, const rd_kafka_conf_t *, void *counter,
                                  char *, size_t)
{
    return rd_kafka_interceptor_add_on_response_received(handle, "bytes", countResponse, counter);
}

Record::Bytes viewOf(const void *data, size_t size)
{
    return data ? Record::Bytes{QByteArray::fromRawData(static_cast<const char *>(data),
                                                        qsizetype(size)),
                                qint64(size)}
                : Record::Bytes();
}

} // namespace

std::unique_ptr<Fetcher> Fetcher::open(const ClientSettings &settings, Properties tuning)
{
    tuning.insert(tuning.end(),
                  {{"isolation.level", u"read_committed"_s},
                   {"enable.partition.eof", u"true"_s},
                   {"auto.offset.reset", u"error"_s},
                   {"enable.auto.offset.store", u"false"_s},
                   {"fetch.wait.max.ms", u"10"_s},
                   {"fetch.error.backoff.ms", u"50"_s},
                   {"receive.message.max.bytes", QString::number(settings.maxBatchBytes)}});
    std::unique_ptr<Fetcher> fetcher(new Fetcher);
    Result<ClientHandle> handle = openClient(settings, tuning, [&fetcher](rd_kafka_conf_t *conf) {
        rd_kafka_conf_set_events(conf, RD_KAFKA_EVENT_ERROR);
        rd_kafka_conf_interceptor_add_on_new(conf, "bytes", startCounting, &fetcher->m_received);
    });
    if (!handle)
        return nullptr;
    fetcher->m_handle = std::move(*handle);
    return fetcher;
}

rd_kafka_topic_t *Fetcher::topic(const QString &name)
{
    auto &topic = m_topics[name];
    if (!topic)
        topic.reset(rd_kafka_topic_new(handle(), qUtf8Printable(name), nullptr));
    return topic.get();
}

bool Fetcher::hasMetOversizedReply() const
{
    bool hasMet = false;
    const Queue errors(rd_kafka_queue_get_main(handle()));
    while (const Event event{rd_kafka_queue_poll(errors.get(), 0)}) {
        const QLatin1StringView text(rd_kafka_event_error_string(event.get()));
        hasMet = hasMet || text.contains("receive.message.max.bytes"_L1);
    }
    return hasMet;
}

void viewMessage(const rd_kafka_message_t &message, Record &record)
{
    record.offset = message.offset;
    record.key = viewOf(message.key, message.key_len);
    record.value = viewOf(message.payload, message.len);
    record.size = qint64(message.key_len) + qint64(message.len);
    rd_kafka_timestamp_type_t type{};
    const int64_t time = rd_kafka_message_timestamp(&message, &type);
    record.timestamp = time >= 0 ? std::optional(Millis(time)) : std::nullopt;
    record.stampedByBroker = type == RD_KAFKA_TIMESTAMP_LOG_APPEND_TIME;

    record.headers.clear();
    rd_kafka_headers_t *headers = nullptr;
    const rd_kafka_resp_err_t error = rd_kafka_message_headers(&message, &headers);
    record.hasBrokenHeaders = error && error != RD_KAFKA_RESP_ERR__NOENT;
    const char *name = nullptr;
    const void *value = nullptr;
    size_t size = 0;
    for (size_t i = 0; !error && !rd_kafka_header_get_all(headers, i, &name, &value, &size); ++i) {
        record.size += qint64(qstrlen(name) + size);
        record.headers.emplace_back(viewOf(name, qstrlen(name)).kept, viewOf(value, size));
    }
}

Fault faultOfFetch(rd_kafka_resp_err_t error)
{
    switch (error) {
    case RD_KAFKA_RESP_ERR__PARTITION_EOF:
        return Fault::None;
    case RD_KAFKA_RESP_ERR_TOPIC_AUTHORIZATION_FAILED:
        return Fault::Denied;
    case RD_KAFKA_RESP_ERR__AUTO_OFFSET_RESET:
    case RD_KAFKA_RESP_ERR_UNKNOWN_TOPIC_OR_PART:
    case RD_KAFKA_RESP_ERR__UNKNOWN_PARTITION:
        return Fault::NotFound;
    default:
        return Fault::Unreachable;
    }
}

} // namespace lagwarden::kafka
