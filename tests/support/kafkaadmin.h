// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"
#include "tests/support/kafkahandle.h"

#include <QStringList>

namespace lagwarden::testing {

/// Stages topics, records and commits on a test cluster. Each call returns once its change can be
/// seen; a failure is fatal.
class KafkaAdmin
{
public:
    explicit KafkaAdmin(QString bootstrap);

    /// Creates the topic, or grows it.
    void setPartitions(const QString &topic, int count, int replicas = 1,
                       const std::map<QString, QString> &configs = {});
    /// Those that are missing, many to a request.
    void createAll(const QStringList &names, int partitions);
    /// Until this many partitions have a leader that answers for them.
    void awaitLeaders(const QString &topic, int min);
    void deleteTopic(const QString &topic);
    void deleteGroup(const QString &group);
    void append(const TopicPartition &partition, qint64 records);
    void appendToEach(const QString &topic, qint64 records);
    void deleteRecordsBefore(const TopicPartition &partition, qint64 offset);
    void commit(const QString &group, const Offsets &offsets, const QByteArray &metadata = {});
    /// Negative offsets too, which librdkafka will not send. The group must have a coordinator.
    void commitAnything(const QString &group, const Offsets &offsets);
    /// As the broker has them, by a path that shares no code with the product's.
    std::map<TopicPartition, std::pair<qint64, QByteArray>> commits(const QString &group);
    Offsets committed(const QString &group);

    /// Partitions with a leader, by topic.
    std::map<QString, int> topics();

private:
    kafka::Event reply();
    void write(const QString &topic, int firstPartition, int partitions, qint64 records);

    QString m_bootstrap;
    KafkaHandle m_handle;
    kafka::Queue m_queue;
};

} // namespace lagwarden::testing
