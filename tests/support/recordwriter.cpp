// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/recordwriter.h"

namespace lagwarden::testing {

namespace {

constexpr int patienceMs = 60'000;

void check(const rd_kafka_error_t *error)
{
    if (error)
        qFatal("%s", rd_kafka_error_string(error));
}

} // namespace

RecordWriter::RecordWriter(const QString &bootstrap, const QString &transactionalId,
                           const std::map<QString, QString> &more)
{
    std::map<QString, QString> properties{{"enable.idempotence", "true"}, {"batch.size", "16384"}};
    if (!transactionalId.isEmpty())
        properties.insert(
            {{"transactional.id", transactionalId}, {"transaction.timeout.ms", "600000"}});
    for (const auto &[name, value] : more)
        properties[name] = value;
    m_handle = openKafka(RD_KAFKA_PRODUCER, bootstrap, properties);
    if (!transactionalId.isEmpty())
        check(rd_kafka_init_transactions(m_handle.get(), patienceMs));
}

void RecordWriter::write(const TopicPartition &partition, int count,
                         const std::function<Draft(int)> &draft)
{
    const QByteArray topic = partition.topic.toUtf8();
    for (int index = 0; index < count; ++index) {
        Draft record = draft ? draft(index) : Draft();
        rd_kafka_headers_t *headers = rd_kafka_headers_new(1);
        if (!record.traceHeader.isNull())
            rd_kafka_header_add(headers, "trace", -1, record.traceHeader.data(),
                                record.traceHeader.size());
        const auto dataOf = [](QByteArray &bytes) -> void * {
            return bytes.isNull() ? nullptr : bytes.data();
        };
        if (rd_kafka_producev(
                m_handle.get(), RD_KAFKA_VTYPE_TOPIC, topic.constData(), RD_KAFKA_VTYPE_PARTITION,
                partition.partition, RD_KAFKA_VTYPE_MSGFLAGS, RD_KAFKA_MSG_F_COPY,
                RD_KAFKA_VTYPE_TIMESTAMP, int64_t(record.stamp.value_or(0ms).count()),
                RD_KAFKA_VTYPE_KEY, dataOf(record.key), size_t(record.key.size()),
                RD_KAFKA_VTYPE_VALUE, dataOf(record.value), size_t(record.value.size()),
                RD_KAFKA_VTYPE_HEADERS, headers, RD_KAFKA_VTYPE_END))
            qFatal("Could not queue a record for %s.", topic.constData());
    }
    if (rd_kafka_flush(m_handle.get(), patienceMs))
        qFatal("Could not write to %s.", topic.constData());
}

void RecordWriter::beginTransaction()
{
    check(rd_kafka_begin_transaction(m_handle.get()));
}

bool RecordWriter::tryToCommit()
{
    const Owned<rd_kafka_error_t, rd_kafka_error_destroy> error(
        rd_kafka_commit_transaction(m_handle.get(), patienceMs));
    if (error)
        qInfo("The commit failed: %s", rd_kafka_error_string(error.get()));
    return !error;
}

void RecordWriter::endTransaction(bool commits)
{
    check((commits ? rd_kafka_commit_transaction : rd_kafka_abort_transaction)(m_handle.get(),
                                                                               patienceMs));
}

} // namespace lagwarden::testing
