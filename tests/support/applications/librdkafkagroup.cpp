// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/applications/librdkafkagroup.h"

#include "tests/support/kafkahandle.h"

#include <set>

namespace lagwarden::testing {

LibrdkafkaGroup::LibrdkafkaGroup(QString bootstrap, QString group)
    : m_bootstrap(std::move(bootstrap))
    , m_group(std::move(group))
{}

bool LibrdkafkaGroup::obey(const QStringList &words)
{
    const QString &command = words.front();
    if (command == "work") {
        m_work = Millis(words[2].toInt());
    } else if (command == "set") {
        m_settings[words[1]] = words[2];
    } else if (command == "start") {
        for (const QString &name : words.mid(1))
            m_members[name] =
                std::jthread([this, settings = m_settings](const std::stop_token &stop) {
                    run(settings, stop);
                });
    } else if (command == "stop") {
        for (const QString &name : words.mid(1))
            m_stopped.emplace_back(std::move(m_members.at(name))).request_stop();
    } else {
        return false;
    }
    return true;
}

void LibrdkafkaGroup::run(std::map<QString, QString> settings, const std::stop_token &stop)
{
    settings["group.id"] = m_group;
    const KafkaHandle consumer = openKafka(RD_KAFKA_CONSUMER, m_bootstrap, settings);
    rd_kafka_poll_set_consumer(consumer.get());
    const kafka::PartitionList topics(rd_kafka_topic_partition_list_new(1));
    rd_kafka_topic_partition_list_add(topics.get(), qPrintable(m_group), RD_KAFKA_PARTITION_UA);
    rd_kafka_subscribe(consumer.get(), topics.get());
    std::set<int> behind;
    while (!stop.stop_requested()) {
        const Owned<rd_kafka_message_t, rd_kafka_message_destroy> record(
            rd_kafka_consumer_poll(consumer.get(), 200));
        if (!record || record->err)
            continue;
        const Instant began = Instant::now();
        for (Millis left = m_work; left > 0ms && !stop.stop_requested();
             left = began.steady + m_work.load() - Instant::now().steady)
            std::this_thread::sleep_for(std::min<Millis>(left, 200ms));
        const Millis age = began.utc - Millis(rd_kafka_message_timestamp(record.get(), nullptr));
        if (age > 10s)
            behind.insert(record->partition);
        else if (age < 500ms && behind.erase(record->partition) > 0)
            m_caughtUpAt = began.utc;
    }
    rd_kafka_consumer_close(consumer.get());
}

} // namespace lagwarden::testing
