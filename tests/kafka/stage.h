// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillreader.h"
#include "tests/support/assessing.h"
#include "tests/support/kafkaadmin.h"
#include "tests/support/kafkacluster.h"
#include "tests/support/pacedconsumer.h"

namespace lagwarden::testing {

/// The same staging for a drill and for real Kafka, so that one suite holds both to one contract.
class Stage
{
public:
    virtual ~Stage() = default;
    virtual Watcher &watcher() = 0;
    virtual void setPartitions(const QString &topic, int count) = 0;
    virtual void deleteTopic(const QString &topic) = 0;
    virtual void append(const TopicPartition &partition, qint64 records) = 0;
    virtual void deleteRecordsBefore(const TopicPartition &partition, qint64 offset) = 0;
    virtual void commit(const QString &group, const TopicPartition &partition, qint64 offset) = 0;
    /// Members that hold partitions and read nothing; none stops them.
    virtual void setMembers(const QString &group, const QString &topic, int members) = 0;
};

class KafkaStage final : public Stage
{
public:
    Watcher &watcher() override { return m_watcher; }
    void setPartitions(const QString &topic, int count) override
    {
        m_admin.setPartitions(topic, count);
    }
    void deleteTopic(const QString &topic) override { m_admin.deleteTopic(topic); }
    void append(const TopicPartition &partition, qint64 records) override
    {
        m_admin.append(partition, records);
    }
    void deleteRecordsBefore(const TopicPartition &partition, qint64 offset) override
    {
        m_admin.deleteRecordsBefore(partition, offset);
    }
    void commit(const QString &group, const TopicPartition &partition, qint64 offset) override
    {
        m_admin.commit(group, {{partition, offset}});
    }
    void setMembers(const QString &group, const QString &topic, int members) override
    {
        m_members[group] =
            std::make_unique<PacedConsumers>(m_bootstrap, ConsumerPlan{group, {topic}}, members);
    }

private:
    QString m_bootstrap = KafkaCluster::shared().bootstrap();
    KafkaAdmin m_admin{m_bootstrap};
    Watcher m_watcher{m_bootstrap};
    std::map<QString, std::unique_ptr<PacedConsumers>> m_members;
};

class DrillStage final : public Stage
{
public:
    Watcher &watcher() override { return m_watcher; }
    void setPartitions(const QString &topic, int count) override
    {
        cluster().setPartitions(topic, count);
    }
    void deleteTopic(const QString &topic) override { cluster().deleteTopic(topic); }
    void append(const TopicPartition &partition, qint64 records) override
    {
        cluster().append(partition, records);
    }
    void deleteRecordsBefore(const TopicPartition &partition, qint64 offset) override
    {
        cluster().deleteRecordsBefore(partition, offset);
    }
    void commit(const QString &group, const TopicPartition &partition, qint64 offset) override
    {
        cluster().commit(group, partition, offset);
    }
    void setMembers(const QString &group, const QString &topic, int members) override
    {
        cluster().setConsumers(group, {topic}, {.members = members});
    }

private:
    drill::SimulatedCluster &cluster() { return m_reader->cluster(); }

    Instant m_now;
    drill::DrillReader *m_reader = new drill::DrillReader({}, [this] { return m_now; });
    Watcher m_watcher{std::unique_ptr<ClusterReader>(m_reader), [this] { m_now = m_now + 200ms; }};
};

} // namespace lagwarden::testing
