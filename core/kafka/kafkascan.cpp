// SPDX-License-Identifier: GPL-3.0-or-later
// The part of KafkaInspector that reads long ranges at full speed.
#include "core/base/text.h"
#include "core/kafka/fetcher.h"
#include "core/kafka/kafkainspector.h"

#include <QDeadlineTimer>

#include <span>

namespace lagwarden::kafka {
namespace {

constexpr size_t maxScannedAtOnce = 32;
constexpr Millis longestScanSilence = 10s;
/// Most transactions that are open when a scan reaches them end within this time.
constexpr Millis longestHold = 2s;

struct ScanSource
{
    std::unique_ptr<Fetcher> fetcher;
    Queue queue;

    bool hasMessages() const { return rd_kafka_queue_length(queue.get()) > 0; }
};

class Scanner
{
    Q_DISABLE_COPY_MOVE(Scanner)

public:
    Scanner(std::vector<ScanSource> sources, Scan &scan)
        : m_sources(std::move(sources))
        , m_scan(scan)
        , m_bytesBefore(scan.bytes)
        , m_waiting(scan.ranges.begin())
    {}

    ~Scanner()
    {
        while (!m_active.empty())
            finish(m_active.begin());
    }

    void run(const std::stop_token &stop)
    {
        Batch batch{};
        QDeadlineTimer nextTick(0ms);
        QDeadlineTimer grace;
        QDeadlineTimer silence(longestScanSilence);
        for (bool goesOn = true; goesOn && !stop.stop_requested();) {
            startMore();
            if (m_active.empty())
                break;
            const ssize_t count = fill(batch);
            for (rd_kafka_message_t *raw : std::span(batch.data(), size_t(count))) {
                const FetchedMessage message(raw);
                goesOn = goesOn && take(*message);
            }
            const qint64 before = std::exchange(m_scan.bytes, received());
            // Bytes are counted a little before their messages come. Those that the budget has paid
            // for are still looked at, but no more: others are always on their way.
            if (count > 0 || before < m_scan.maxBytes)
                grace.setRemainingTime(500ms);
            goesOn = goesOn
                     && (m_scan.bytes < m_scan.maxBytes
                         || (!grace.hasExpired() && m_taken < m_scan.maxBytes - m_bytesBefore));
            // Aborted records come as bytes without messages, and an idle fetch brings next to
            // none.
            if (m_scan.bytes - before > 10'000 || std::exchange(m_hasAdvanced, false))
                silence.setRemainingTime(longestScanSilence);
            if (nextTick.hasExpired()) {
                giveUpWaiting(silence);
                m_scan.tick();
                nextTick.setRemainingTime(100ms);
            }
        }
    }

private:
    using Batch = std::array<rd_kafka_message_t *, 1000>;
    struct Active
    {
        rd_kafka_topic_t *topic = nullptr;
        ScanRange *range = nullptr;
        std::optional<QDeadlineTimer> hold;
    };

    qint64 received() const
    {
        qint64 bytes = m_bytesBefore;
        for (const ScanSource &source : m_sources)
            bytes += source.fetcher->received();
        return bytes;
    }

    /// Empties one source before it turns to the next, and returns how many messages it has taken.
    ssize_t fill(Batch &batch)
    {
        if (!m_sources[m_turn].hasMessages())
            m_turn = (m_turn + 1) % m_sources.size();
        rd_kafka_queue_t *queue = m_sources[m_turn].queue.get();
        // Waiting for a whole batch would add that wait to the end of every range.
        batch[0] = rd_kafka_consume_queue(queue, m_sources.size() == 1 ? 20 : 1);
        return batch[0] ? 1
                              + std::max<ssize_t>(0, rd_kafka_consume_batch_queue(
                                                         queue, 0, &batch[1], batch.size() - 1))
                        : 0;
    }

    void startMore()
    {
        for (; m_waiting != m_scan.ranges.end()
               && m_active.size() < (m_scan.isInOrder ? 1 : maxScannedAtOnce);
             ++m_waiting) {
            ScanRange &range = *m_waiting;
            if (!range.isOpen())
                continue;
            const ScanSource &source = m_sources[m_started++ % m_sources.size()];
            rd_kafka_topic_t *topic = source.fetcher->topic(range.partition.topic);
            if (topic
                && rd_kafka_consume_start_queue(topic, range.partition.partition, range.next,
                                                source.queue.get())
                       == 0)
                m_active.push_back({topic, &range});
            else
                range.fault = Fault::Unreachable;
        }
    }

    void finish(std::vector<Active>::iterator active)
    {
        rd_kafka_consume_stop(active->topic, active->range->partition.partition);
        m_active.erase(active);
    }

    bool take(const rd_kafka_message_t &message)
    {
        const auto active = std::ranges::find_if(m_active, [&message](const Active &one) {
            return one.range->partition.partition == message.partition && one.topic == message.rkt;
        });
        if (active == m_active.end())
            return true;
        ScanRange &range = *active->range;
        bool goesOn = true;
        if (message.err == RD_KAFKA_RESP_ERR__PARTITION_EOF) {
            range.next = std::clamp<qint64>(message.offset, range.next, range.end);
            active->hold = QDeadlineTimer(longestHold);
        } else if (message.err) {
            range.fault = faultOfFetch(message.err);
        } else {
            range.next = std::min<qint64>(range.end, message.offset + 1);
            m_hasAdvanced = true;
            active->hold.reset();
            viewMessage(message, m_record);
            m_taken += m_record.size + 10;
            goesOn = message.offset >= range.end || m_scan.take(range, m_record);
        }
        if (!range.isOpen())
            finish(active);
        return goesOn;
    }

    void giveUpWaiting(QDeadlineTimer &silence)
    {
        const bool isOversized =
            std::ranges::any_of(m_sources, &Fetcher::hasMetOversizedReply, &ScanSource::fetcher);
        m_isOversized = m_isOversized || isOversized;
        const bool isSilent = silence.hasExpired() || (isOversized && m_active.size() == 1);
        const bool isDrained = std::ranges::none_of(m_sources, &ScanSource::hasMessages);
        for (auto index = std::ssize(m_active) - 1; index >= 0 && isDrained; --index) {
            const Active &active = m_active[size_t(index)];
            active.range->isHeld = active.hold && active.hold->hasExpired();
            if (isSilent && !active.range->isHeld)
                active.range->fault = m_isOversized ? Fault::Unsupported : Fault::Unreachable;
            if (!active.range->isOpen())
                finish(m_active.begin() + index);
        }
        if (m_active.empty())
            silence.setRemainingTime(longestScanSilence);
    }

    std::vector<ScanSource> m_sources;
    size_t m_turn = 0;
    size_t m_started = 0;
    Scan &m_scan;
    qint64 m_bytesBefore;
    qint64 m_taken = 0; ///< The bytes of the records that were passed on, uncompressed.
    std::vector<ScanRange>::iterator m_waiting;
    std::vector<Active> m_active;
    Record m_record;
    bool m_hasAdvanced = false;
    bool m_isOversized = false;
};

} // namespace

void KafkaInspector::scan(Scan &scan, const std::stop_token &stop)
{
    // One handle fetches while the last fetch is looked at, and no more than that is held. It is
    // quicker for two to take turns: a handle's thread allocates each message and this one frees
    // it, and they contend for the heap's lock if both do so at once.
    const auto open = std::ranges::count_if(scan.ranges, &ScanRange::isOpen);
    const bool takesTurns = open > 1 && !scan.isInOrder;
    // What is fetched ahead overshoots the budget, so it must be small beside that.
    const qint64 fetchBytes = std::clamp<qint64>(scan.maxBytes / 8, 131'072, 2'097'152);
    std::vector<ScanSource> sources(takesTurns ? 2 : open > 0 ? 1 : 0);
    for (ScanSource &source : sources) {
        source.fetcher = Fetcher::open(
            m_settings, {{"queued.min.messages", takesTurns ? u"1"_s : u"20000"_s},
                         {"queued.max.messages.kbytes", QString::number(fetchBytes / 512)},
                         {"message.max.bytes", u"131072"_s}, // It may not exceed fetch.max.bytes.

                         {"fetch.queue.backoff.ms", u"1"_s},
                         {"fetch.max.bytes", QString::number(fetchBytes)}});
        if (!source.fetcher) {
            for (ScanRange &range : scan.ranges)
                range.fault = Fault::Unreachable;
            return;
        }
        source.queue.reset(rd_kafka_queue_new(source.fetcher->handle()));
    }
    Scanner(std::move(sources), scan).run(stop);
}

} // namespace lagwarden::kafka
