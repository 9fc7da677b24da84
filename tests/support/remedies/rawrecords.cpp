// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/remedies/rawrecords.h"

#include "tests/support/kafkahandle.h"

#include <QDeadlineTimer>

namespace lagwarden::testing {
namespace {

using RawMessage = Owned<rd_kafka_message_t, rd_kafka_message_destroy>;

RawRecord::Bytes rawBytes(const void *data, size_t size)
{
    return data ? RawRecord::Bytes(QByteArray(static_cast<const char *>(data), qsizetype(size)))
                : std::nullopt;
}

} // namespace

void writeRaw(const QString &bootstrap, const TopicPartition &partition,
              const std::vector<RawRecord> &records, const QString &partitioner)
{
    const KafkaHandle producer =
        openKafka(RD_KAFKA_PRODUCER, bootstrap,
                  {{"enable.idempotence", "true"}, {"partitioner", partitioner}});
    const auto data = [](const RawRecord::Bytes &bytes) {
        return bytes ? bytes->constData() : nullptr;
    };
    const auto size = [](const RawRecord::Bytes &bytes) {
        return size_t(bytes ? bytes->size() : 0);
    };
    for (const RawRecord &record : records) {
        rd_kafka_headers_t *headers = rd_kafka_headers_new(1);
        for (const auto &[name, value] : record.headers)
            rd_kafka_header_add(headers, name.constData(), name.size(), data(value),
                                ssize_t(size(value)));
        if (rd_kafka_producev(producer.get(), RD_KAFKA_VTYPE_TOPIC, qPrintable(partition.topic),
                              RD_KAFKA_VTYPE_PARTITION, partition.partition,
                              RD_KAFKA_VTYPE_TIMESTAMP, int64_t(record.timestamp),
                              RD_KAFKA_VTYPE_KEY, data(record.key), size(record.key),
                              RD_KAFKA_VTYPE_VALUE, data(record.value), size(record.value),
                              RD_KAFKA_VTYPE_HEADERS, headers, RD_KAFKA_VTYPE_END))
            qFatal("Could not queue a record.");
    }
    if (rd_kafka_flush(producer.get(), 60'000))
        qFatal("Could not write to %s.", qPrintable(partition.topic));
}

std::vector<RawRecord> readRaw(const QString &bootstrap, const TopicPartition &partition)
{
    const KafkaHandle consumer =
        openKafka(RD_KAFKA_CONSUMER, bootstrap,
                  {{"enable.partition.eof", "true"}, {"fetch.wait.max.ms", "10"}});
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> topic(
        rd_kafka_topic_new(consumer.get(), qPrintable(partition.topic), nullptr));
    rd_kafka_consume_start(topic.get(), partition.partition, RD_KAFKA_OFFSET_BEGINNING);
    std::vector<RawRecord> records;
    for (;;) {
        const RawMessage message(rd_kafka_consume(topic.get(), partition.partition, 60'000));
        if (!message || (message->err && message->err != RD_KAFKA_RESP_ERR__PARTITION_EOF))
            qFatal("Could not read %s.", qPrintable(partition.topic));
        if (message->err)
            break;
        RawRecord &record =
            records.emplace_back(RawRecord{rawBytes(message->key, message->key_len),
                                           rawBytes(message->payload, message->len),
                                           {},
                                           rd_kafka_message_timestamp(message.get(), nullptr)});
        rd_kafka_headers_t *headers = nullptr;
        const char *name = nullptr;
        const void *value = nullptr;
        size_t size = 0;
        while (!rd_kafka_message_headers(message.get(), &headers)
               && !rd_kafka_header_get_all(headers, record.headers.size(), &name, &value, &size))
            record.headers.emplace_back(name, rawBytes(value, size));
    }
    rd_kafka_consume_stop(topic.get(), partition.partition);
    return records;
}

BatchConsumer::BatchConsumer(const QString &bootstrap, const QString &group, const QString &topic)
    : m_thread([=, this](const std::stop_token &stop) { run(bootstrap, group, topic, stop); })
{}

std::set<std::pair<int, qint64>> BatchConsumer::processed()
{
    const std::scoped_lock lock(m_mutex);
    return m_processed;
}

void BatchConsumer::run(const QString &bootstrap, const QString &group, const QString &topic,
                        const std::stop_token &stop)
{
    constexpr size_t batchLength = 50;
    const KafkaHandle consumer = openKafka(RD_KAFKA_CONSUMER, bootstrap,
                                           {{"group.id", group},
                                            {"enable.auto.commit", "false"},
                                            {"auto.offset.reset", "earliest"},
                                            {"fetch.wait.max.ms", "50"}});
    rd_kafka_poll_set_consumer(consumer.get());
    const kafka::PartitionList topics(rd_kafka_topic_partition_list_new(1));
    rd_kafka_topic_partition_list_add(topics.get(), qPrintable(topic), -1);
    rd_kafka_subscribe(consumer.get(), topics.get());

    std::map<int, std::vector<RawMessage>> waiting;
    std::set<int> failing;
    const auto process = [&](int partition) {
        std::vector<RawMessage> batch = std::exchange(waiting[partition], {});
        for (const RawMessage &message : batch) {
            if (failing.contains(partition)
                || rawBytes(message->payload, message->len).value_or("").startsWith("BAD")) {
                failing.insert(partition);
                return;
            }
            const std::scoped_lock lock(m_mutex);
            m_processed.emplace(partition, message->offset);
        }
        if (!batch.empty())
            rd_kafka_commit_message(consumer.get(), batch.back().get(), 0);
    };
    for (QDeadlineTimer flush(500ms); !stop.stop_requested();) {
        if (RawMessage message(rd_kafka_consumer_poll(consumer.get(), 20));
            message && !message->err) {
            const int partition = message->partition;
            if (waiting[partition].push_back(std::move(message));
                waiting[partition].size() == batchLength)
                process(partition);
        } else if (flush.hasExpired()) {
            for (const auto &entry : waiting)
                process(entry.first);
            flush.setRemainingTime(500ms);
        }
    }
    waiting.clear();
    rd_kafka_consumer_close(consumer.get());
}

} // namespace lagwarden::testing
