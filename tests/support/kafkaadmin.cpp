// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkaadmin.h"

#include <QDataStream>
#include <QDeadlineTimer>
#include <QTcpSocket>

#include <algorithm>
#include <thread>

namespace lagwarden::testing {
namespace {

constexpr int timeoutMs = 60'000;

void retryUntil(const char *what, const std::function<bool()> &done)
{
    const QDeadlineTimer deadline(timeoutMs);
    while (!done()) {
        if (deadline.hasExpired())
            qFatal("Gave up: %s", what);
        std::this_thread::sleep_for(50ms);
    }
}

kafka::PartitionList listOf(const std::map<TopicPartition, qint64> &offsets)
{
    kafka::PartitionList list(rd_kafka_topic_partition_list_new(int(offsets.size())));
    for (const auto &[id, offset] : offsets)
        rd_kafka_topic_partition_list_add(list.get(), qPrintable(id.topic), id.partition)->offset =
            offset;
    return list;
}

bool allSucceeded(const rd_kafka_topic_partition_list_t *list)
{
    return list && std::ranges::none_of(kafka::partitionsOf(list), [](const auto &entry) {
               return entry.err != 0;
           });
}

} // namespace

KafkaAdmin::KafkaAdmin(QString bootstrap)
    : m_bootstrap(std::move(bootstrap))
    , m_handle(openKafka(RD_KAFKA_PRODUCER, m_bootstrap))
    , m_queue(rd_kafka_queue_new(m_handle.get()))
{}

kafka::Event KafkaAdmin::reply()
{
    return kafka::Event(
        rd_kafka_queue_poll(m_queue.get(), -1)); // Admin calls time out by themselves.
}

std::map<QString, int> KafkaAdmin::topics()
{
    const rd_kafka_metadata_t *metadata = nullptr;
    if (rd_kafka_metadata(m_handle.get(), 1, nullptr, &metadata, 15'000))
        qFatal("Kafka does not answer at %s.", qPrintable(m_bootstrap));
    std::map<QString, int> found;
    for (const auto &topic : std::span(metadata->topics, metadata->topic_cnt)) {
        found[topic.topic] =
            int(std::ranges::count_if(std::span(topic.partitions, topic.partition_cnt),
                                      [](const auto &entry) { return entry.leader >= 0; }));
    }
    rd_kafka_metadata_destroy(metadata);
    return found;
}

void KafkaAdmin::setPartitions(const QString &topic, int count, int replicas,
                               const std::map<QString, QString> &configs)
{
    if (const int existing = topics()[topic]; existing >= count) {
        return;
    } else if (existing > 0) {
        rd_kafka_NewPartitions_t *request =
            rd_kafka_NewPartitions_new(qPrintable(topic), count, nullptr, 0);
        rd_kafka_CreatePartitions(m_handle.get(), &request, 1, nullptr, m_queue.get());
        rd_kafka_NewPartitions_destroy(request);
    } else {
        rd_kafka_NewTopic_t *request =
            rd_kafka_NewTopic_new(qPrintable(topic), count, replicas, nullptr, 0);
        for (const auto &[name, value] : configs)
            rd_kafka_NewTopic_set_config(request, qPrintable(name), qPrintable(value));
        rd_kafka_CreateTopics(m_handle.get(), &request, 1, nullptr, m_queue.get());
        rd_kafka_NewTopic_destroy(request);
    }
    reply();
    awaitLeaders(topic, count);
}

void KafkaAdmin::createAll(const QStringList &names, int partitions)
{
    constexpr qsizetype atOnce = 100;
    for (qsizetype first = 0; first < names.size(); first += atOnce) {
        const QStringList some = names.mid(first, atOnce);
        std::vector<rd_kafka_NewTopic_t *> requests;
        for (const QString &name : some)
            requests.push_back(rd_kafka_NewTopic_new(qPrintable(name), partitions, 1, nullptr, 0));
        rd_kafka_CreateTopics(m_handle.get(), requests.data(), requests.size(), nullptr,
                              m_queue.get());
        rd_kafka_NewTopic_destroy_array(requests.data(), requests.size());
        reply();
        awaitLeaders(some.back(), partitions);
    }
}

void KafkaAdmin::awaitLeaders(const QString &topic, int min)
{
    // Metadata names a leader a moment before that broker has opened the log.
    retryUntil("wait for leaders", [&] {
        const int count = topics()[topic];
        if (count < min)
            return false;
        std::map<TopicPartition, qint64> wanted;
        for (int partition = 0; partition < count; ++partition)
            wanted[{topic, partition}] = RD_KAFKA_OFFSET_SPEC_LATEST;
        rd_kafka_ListOffsets(m_handle.get(), listOf(wanted).get(), nullptr, m_queue.get());
        const kafka::Event event = reply();
        return !rd_kafka_event_error(event.get())
               && std::ranges::all_of(
                   kafka::arrayOf(rd_kafka_ListOffsets_result_infos, event.get()),
                   [](const auto *info) {
                       return rd_kafka_ListOffsetsResultInfo_topic_partition(info)->offset >= 0;
                   });
    });
}

void KafkaAdmin::deleteTopic(const QString &topic)
{
    rd_kafka_DeleteTopic_t *request = rd_kafka_DeleteTopic_new(qPrintable(topic));
    rd_kafka_DeleteTopics(m_handle.get(), &request, 1, nullptr, m_queue.get());
    rd_kafka_DeleteTopic_destroy(request);
    reply();
    retryUntil("delete a topic", [&] { return !topics().contains(topic); });
}

void KafkaAdmin::deleteGroup(const QString &group)
{
    rd_kafka_DeleteGroup_t *request = rd_kafka_DeleteGroup_new(qUtf8Printable(group));
    rd_kafka_DeleteGroups(m_handle.get(), &request, 1, nullptr, m_queue.get());
    rd_kafka_DeleteGroup_destroy(request);
    reply();
}

void KafkaAdmin::write(const QString &topic, int firstPartition, int partitions, qint64 records)
{
    // A new producer each time, since an old one remembers topics as they were.
    const KafkaHandle producer =
        openKafka(RD_KAFKA_PRODUCER, m_bootstrap,
                  {{"enable.idempotence", "true"}, {"queue.buffering.max.messages", "0"}});
    const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
        rd_kafka_topic_new(producer.get(), qPrintable(topic), nullptr));
    for (int partition = firstPartition; partition < firstPartition + partitions; ++partition) {
        for (qint64 i = 0; i < records; ++i)
            rd_kafka_produce(handle.get(), partition, 0, nullptr, 0, nullptr, 0, nullptr);
    }
    if (rd_kafka_flush(producer.get(), timeoutMs))
        qFatal("Could not write to %s.", qPrintable(topic));
}

void KafkaAdmin::append(const TopicPartition &partition, qint64 records)
{
    write(partition.topic, partition.partition, 1, records);
}

void KafkaAdmin::appendToEach(const QString &topic, qint64 records)
{
    write(topic, 0, topics()[topic], records);
}

void KafkaAdmin::deleteRecordsBefore(const TopicPartition &partition, qint64 offset)
{
    retryUntil("delete records", [&] {
        rd_kafka_DeleteRecords_t *request =
            rd_kafka_DeleteRecords_new(listOf({{partition, offset}}).get());
        rd_kafka_DeleteRecords(m_handle.get(), &request, 1, nullptr, m_queue.get());
        rd_kafka_DeleteRecords_destroy(request);
        const kafka::Event event = reply();
        return !rd_kafka_event_error(event.get())
               && allSucceeded(rd_kafka_DeleteRecords_result_offsets(event.get()));
    });
}

std::map<TopicPartition, std::pair<qint64, QByteArray>> KafkaAdmin::commits(const QString &group)
{
    const KafkaHandle consumer = openKafka(RD_KAFKA_CONSUMER, m_bootstrap,
                                           {{"group.id", group}, {"enable.auto.commit", "false"}});
    const kafka::PartitionList list(rd_kafka_topic_partition_list_new(1));
    for (const auto &[topic, count] : topics())
        rd_kafka_topic_partition_list_add_range(list.get(), qPrintable(topic), 0, count - 1);
    retryUntil("read commits",
               [&] { return rd_kafka_committed(consumer.get(), list.get(), 10'000) == 0; });
    std::map<TopicPartition, std::pair<qint64, QByteArray>> commits;
    for (const auto &entry : kafka::partitionsOf(list.get())) {
        if (entry.offset >= 0)
            commits[{entry.topic, entry.partition}] = {
                entry.offset,
                QByteArray(static_cast<char *>(entry.metadata), qsizetype(entry.metadata_size))};
    }
    return commits;
}

Offsets KafkaAdmin::committed(const QString &group)
{
    Offsets offsets;
    for (const auto &[id, commit] : commits(group))
        offsets[id] = commit.first;
    return offsets;
}

/// OffsetCommit, version 2, by hand, to a cluster of one broker.
void KafkaAdmin::commitAnything(const QString &group, const Offsets &offsets)
{
    commit(group, {{offsets.begin()->first, 0}});
    QByteArray body;
    QDataStream out(&body, QIODevice::WriteOnly);
    const auto text = [&out](const QByteArray &bytes) {
        out << qint16(bytes.size());
        out.writeRawData(bytes.constData(), int(bytes.size()));
    };
    out << qint16(8) << qint16(2) << qint32(1);
    text("test");
    text(group.toUtf8());
    out << qint32(-1); // No generation.
    text("");
    out << qint64(-1) << qint32(offsets.size()); // The usual retention.
    for (const auto &[id, offset] : offsets) {
        text(id.topic.toUtf8());
        out << qint32(1) << qint32(id.partition) << offset;
        text("");
    }
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, m_bootstrap.section(':', 1).toUShort());
    QDataStream wire(&socket);
    wire << body;
    if (!socket.waitForReadyRead() || !socket.readAll().endsWith(QByteArray(2, 0)))
        qFatal("The commit was refused.");
}

void KafkaAdmin::commit(const QString &group, const Offsets &offsets, const QByteArray &metadata)
{
    const kafka::PartitionList list = listOf(offsets);
    for (int i = 0; i < list->cnt && !metadata.isEmpty(); ++i) {
        list->elems[i].metadata = strdup(metadata.constData());
        list->elems[i].metadata_size = size_t(metadata.size());
    }
    // On a new cluster of Kafka 3.9, the first request can wait for as long as it is allowed to.
    const kafka::Options options(
        rd_kafka_AdminOptions_new(m_handle.get(), RD_KAFKA_ADMIN_OP_ALTERCONSUMERGROUPOFFSETS));
    rd_kafka_AdminOptions_set_request_timeout(options.get(), timeoutMs / 6, nullptr, 0);
    retryUntil("commit", [&] {
        auto *request = rd_kafka_AlterConsumerGroupOffsets_new(qUtf8Printable(group), list.get());
        rd_kafka_AlterConsumerGroupOffsets(m_handle.get(), &request, 1, options.get(),
                                           m_queue.get());
        rd_kafka_AlterConsumerGroupOffsets_destroy(request);
        const kafka::Event event = reply();
        if (rd_kafka_event_error(event.get()))
            return false;
        const auto groups =
            kafka::arrayOf(rd_kafka_AlterConsumerGroupOffsets_result_groups, event.get());
        return allSucceeded(rd_kafka_group_result_partitions(groups.front()));
    });
}

} // namespace lagwarden::testing
