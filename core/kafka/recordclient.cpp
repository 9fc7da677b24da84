// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/recordclient.h"

#include "core/base/text.h"
#include "core/kafka/clienthandle.h"

#include <QDeadlineTimer>

#include <atomic>
#include <deque>

namespace lagwarden::kafka {
namespace {

using FetchedMessage = Owned<rd_kafka_message_t, rd_kafka_message_destroy>;
using TopicHandle = Owned<rd_kafka_topic_t, rd_kafka_topic_destroy>;

constexpr size_t maxAtOnce = 250;
constexpr size_t maxHeaders = 100;
constexpr Millis longestRun = 6s;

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

Record::Bytes keep(const void *data, size_t size, qsizetype max)
{
    if (!data)
        return {};
    return {QByteArray(static_cast<const char *>(data), std::min(qsizetype(size), max)),
            qint64(size)};
}

Record recordOf(const rd_kafka_message_t &message, qsizetype keptBytes)
{
    Record record{.offset = message.offset,
                  .key = keep(message.key, message.key_len, keptBytes),
                  .value = keep(message.payload, message.len, keptBytes),
                  .size = qint64(message.key_len + message.len)};
    rd_kafka_timestamp_type_t type{};
    if (const int64_t time = rd_kafka_message_timestamp(&message, &type); time >= 0)
        record.timestamp = Millis(time);
    record.stampedByBroker = type == RD_KAFKA_TIMESTAMP_LOG_APPEND_TIME;

    rd_kafka_headers_t *headers = nullptr;
    if (const rd_kafka_resp_err_t error = rd_kafka_message_headers(&message, &headers)) {
        record.hasBrokenHeaders = error != RD_KAFKA_RESP_ERR__NOENT;
        return record;
    }
    const char *name = nullptr;
    const void *value = nullptr;
    size_t size = 0;
    for (size_t i = 0; !rd_kafka_header_get_all(headers, i, &name, &value, &size); ++i) {
        record.size += qint64(qstrlen(name) + size);
        if (keptBytes == RecordQuery::whole || (keptBytes > 0 && i < maxHeaders))
            record.headers.emplace_back(QByteArray(name).left(keptBytes),
                                        keep(value, size, keptBytes));
    }
    return record;
}

Fault faultOf(rd_kafka_resp_err_t error)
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

} // namespace

struct RecordClient::Private
{
    rd_kafka_topic_t *topic(const QString &name)
    {
        TopicHandle &topic = topics[name];
        if (!topic)
            topic.reset(rd_kafka_topic_new(handle.get(), qUtf8Printable(name), nullptr));
        return topic.get();
    }

    /// librdkafka drops the connection over a reply that is too large, and would retry for ever.
    bool hasMetOversizedReply() const
    {
        bool hasMet = false;
        const Queue errors(rd_kafka_queue_get_main(handle.get()));
        while (const Event event{rd_kafka_queue_poll(errors.get(), 0)}) {
            const QLatin1StringView text(rd_kafka_event_error_string(event.get()));
            hasMet = hasMet || text.contains("receive.message.max.bytes"_L1);
        }
        return hasMet;
    }

    std::atomic<qint64> received = 0; // First, as the handle's threads write to it.
    ClientHandle handle;
    std::map<QString, TopicHandle> topics;
};

/// One call's reads. A handle has one position on each partition, so queries there take turns.
class RecordClient::Run
{
    Q_DISABLE_COPY_MOVE(Run)

public:
    Run(Private &client, const std::vector<RecordQuery> &queries)
        : replies(queries.size())
        , m_client(client)
        , m_queries(queries)
        , m_queue(rd_kafka_queue_new(client.handle.get()))
        , m_receivedBefore(client.received)
    {
        for (size_t index = 0; index < queries.size(); ++index)
            m_waiting.push_back(index);
    }

    ~Run()
    {
        while (!m_active.empty())
            finish(m_active.begin()->first);
    }

    qint64 downloaded() const { return m_client.received - m_receivedBefore; }
    bool isIdle() const { return m_active.empty(); }

    void startMore()
    {
        std::erase_if(m_waiting, [this](size_t index) {
            const RecordQuery &query = m_queries[index];
            if (m_active.size() == maxAtOnce)
                return false;
            const Key key{m_client.topic(query.partition.topic), query.partition.partition};
            if (m_active.contains(key))
                return false;
            if (key.first
                && rd_kafka_consume_start_queue(key.first, key.second, query.offset, m_queue.get())
                       == 0)
                m_active[key] = index;
            return true;
        });
    }

    void takeNext(Millis patience)
    {
        const FetchedMessage message(rd_kafka_consume_queue(m_queue.get(), int(patience.count())));
        const auto active =
            message ? m_active.find({message->rkt, message->partition}) : m_active.end();
        if (active == m_active.end())
            return;
        const RecordQuery &query = m_queries[active->second];
        RecordsReply &reply = replies[active->second];
        if (message->err) {
            if (reply.records.empty())
                reply.fault = faultOf(message->err);
            if (message->err == RD_KAFKA_RESP_ERR__PARTITION_EOF)
                reply.endsAt = message->offset;
            finish(active->first);
            return;
        }
        // Brokers send batches as they are stored, and a fetch's records are queued all at once.
        if (reply.records.empty() && m_queries.size() == 1)
            reply.storedSize = double(downloaded())
                               / double(std::max<size_t>(1, rd_kafka_queue_length(m_queue.get())));
        reply.fault = Fault::None;
        reply.records.push_back(recordOf(*message, query.keptBytes));
        m_kept +=
            std::min<qint64>(reply.records.back().size,
                             query.keptBytes * qsizetype(2 + reply.records.back().headers.size()));
        // Compression lets a small download hold very much.
        if (std::ssize(reply.records) >= query.maxRecords || m_kept > ClusterInspector::maxRunBytes)
            finish(active->first);
    }

    /// With several reads under way, it cannot be told whose batch it was.
    void blameOversizedBatch()
    {
        if (m_queries.size() == 1 && replies.front().records.empty())
            replies.front().fault = Fault::Unsupported;
    }

    bool hasQueued() const { return rd_kafka_queue_length(m_queue.get()) > 0; }

    std::vector<RecordsReply> replies;

private:
    using Key = std::pair<rd_kafka_topic_t *, int>;

    void finish(Key key)
    {
        rd_kafka_consume_stop(key.first, key.second);
        m_active.erase(key);
    }

    Private &m_client;
    const std::vector<RecordQuery> &m_queries;
    Queue m_queue;
    qint64 m_receivedBefore;
    qint64 m_kept = 0;
    std::deque<size_t> m_waiting;
    std::map<Key, size_t> m_active;
};

RecordClient::RecordClient()
    : d(std::make_unique<Private>())
{}

RecordClient::~RecordClient() = default;

std::unique_ptr<RecordClient> RecordClient::open(const ClientSettings &settings, int fetchBytes)
{
    std::unique_ptr<RecordClient> client(new RecordClient);
    Result<ClientHandle> handle = openClient(
        settings,
        {{"isolation.level", u"read_committed"_s},
         {"enable.partition.eof", u"true"_s},
         {"auto.offset.reset", u"error"_s},
         {"enable.auto.offset.store", u"false"_s},
         // No fetch is sent while a record is queued, and none waits for more to be written.
         {"queued.min.messages", u"1"_s},
         {"fetch.queue.backoff.ms", u"5"_s},
         {"fetch.wait.max.ms", u"10"_s},
         {"fetch.error.backoff.ms", u"50"_s},
         {"fetch.max.bytes", u"1048576"_s},
         {"receive.message.max.bytes", QString::number(settings.maxBatchBytes)},
         {"fetch.message.max.bytes", QString::number(fetchBytes)}},
        [&client](rd_kafka_conf_t *conf) {
            rd_kafka_conf_set_events(conf, RD_KAFKA_EVENT_ERROR);
            rd_kafka_conf_interceptor_add_on_new(conf, "bytes", startCounting,
                                                 &client->d->received);
        });
    if (!handle)
        return nullptr;
    client->d->handle = std::move(*handle);
    return client;
}

std::vector<RecordsReply> RecordClient::read(const std::vector<RecordQuery> &queries,
                                             qint64 &byteBudget, const std::stop_token &stop)
{
    const QDeadlineTimer deadline(longestRun);
    Run run(*d, queries);
    while (!stop.stop_requested() && !deadline.hasExpired()) {
        if (!run.hasQueued()) {
            if (run.downloaded() >= byteBudget)
                break;
            if (d->hasMetOversizedReply()) {
                run.blameOversizedBatch();
                break;
            }
            run.startMore();
            if (run.isIdle())
                break;
        }
        run.takeNext(20ms);
    }
    byteBudget -= run.downloaded();
    return std::move(run.replies);
}

} // namespace lagwarden::kafka
