// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/recordclient.h"

#include "core/base/text.h"
#include "core/kafka/fetcher.h"

#include <QDeadlineTimer>

#include <deque>

namespace lagwarden::kafka {
namespace {

constexpr size_t maxAtOnce = 250;
constexpr Millis longestRun = 6s;

Record recordOf(const rd_kafka_message_t &message, qsizetype keptBytes)
{
    Record record;
    viewMessage(message, record);
    if (keptBytes == 0)
        record.headers.clear();
    return cutTo(record, keptBytes);
}

} // namespace

/// One call's reads. A handle has one position on each partition, so queries there take turns.
class RecordClient::Run
{
    Q_DISABLE_COPY_MOVE(Run)

public:
    Run(Fetcher &client, const std::vector<RecordQuery> &queries)
        : replies(queries.size())
        , m_client(client)
        , m_queries(queries)
        , m_queue(rd_kafka_queue_new(client.handle()))
        , m_receivedBefore(client.received())
    {
        for (size_t index = 0; index < queries.size(); ++index)
            m_waiting.push_back(index);
    }

    ~Run()
    {
        while (!m_active.empty())
            finish(m_active.begin()->first);
    }

    qint64 downloaded() const { return m_client.received() - m_receivedBefore; }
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
                reply.fault = faultOfFetch(message->err);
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

    Fetcher &m_client;
    const std::vector<RecordQuery> &m_queries;
    Queue m_queue;
    qint64 m_receivedBefore;
    qint64 m_kept = 0;
    std::deque<size_t> m_waiting;
    std::map<Key, size_t> m_active;
};

RecordClient::RecordClient(std::unique_ptr<Fetcher> fetcher)
    : m_fetcher(std::move(fetcher))
{}

RecordClient::~RecordClient() = default;

std::unique_ptr<RecordClient> RecordClient::open(const ClientSettings &settings, int fetchBytes)
{
    // No fetch is sent while a record is queued.
    std::unique_ptr<Fetcher> fetcher =
        Fetcher::open(settings, {{"queued.min.messages", u"1"_s},
                                 {"fetch.queue.backoff.ms", u"5"_s},
                                 {"fetch.max.bytes", u"1048576"_s},
                                 {"fetch.message.max.bytes", QString::number(fetchBytes)}});
    return fetcher ? std::make_unique<RecordClient>(std::move(fetcher)) : nullptr;
}

std::vector<RecordsReply> RecordClient::read(const std::vector<RecordQuery> &queries,
                                             qint64 &byteBudget, const std::stop_token &stop)
{
    const QDeadlineTimer deadline(longestRun);
    Run run(*m_fetcher, queries);
    while (!stop.stop_requested() && !deadline.hasExpired()) {
        if (!run.hasQueued()) {
            if (run.downloaded() >= byteBudget)
                break;
            if (m_fetcher->hasMetOversizedReply()) {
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
