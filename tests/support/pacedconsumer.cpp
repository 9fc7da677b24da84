// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/pacedconsumer.h"

#include "tests/support/kafkaadmin.h"

namespace lagwarden::testing {
namespace {

KafkaHandle join(const QString &bootstrap, const ConsumerPlan &plan, int number)
{
    std::map<QString, QString> properties{
        {"group.id", plan.group},          {"client.id", QString("c-%1").arg(number)},
        {"enable.auto.commit", "false"},   {"enable.auto.offset.store", "false"},
        {"auto.offset.reset", "earliest"}, {"fetch.queue.backoff.ms", "10"},
        {"fetch.wait.max.ms", "100"}};
    if (plan.startsAtEnd)
        properties.erase("auto.offset.reset");
    if (plan.fetchesLittle)
        properties.insert({{"max.partition.fetch.bytes", "2048"}, {"queued.min.messages", "500"}});
    if (plan.kind == ConsumerPlan::Kip848)
        properties["group.protocol"] = "consumer";
    else
        properties["heartbeat.interval.ms"] = "300";
    KafkaHandle consumer = openKafka(RD_KAFKA_CONSUMER, bootstrap, properties);
    rd_kafka_poll_set_consumer(consumer.get());

    const kafka::PartitionList list(rd_kafka_topic_partition_list_new(1));
    if (plan.kind == ConsumerPlan::Memberless) {
        std::map<QString, int> topics;
        // A new cluster's brokers learn of a topic, and its coordinators load, one after another.
        const auto isKnown = [&topics](const QString &topic) { return topics[topic] > 0; };
        while (!std::ranges::all_of(plan.topics, isKnown))
            topics = KafkaAdmin(bootstrap).topics();
        for (const QString &topic : plan.topics)
            rd_kafka_topic_partition_list_add_range(list.get(), qPrintable(topic), 0,
                                                    topics[topic] - 1);
        for (int tries = 0; tries < 30 && rd_kafka_committed(consumer.get(), list.get(), 1000);
             ++tries)
            std::this_thread::sleep_for(200ms);
        rd_kafka_assign(consumer.get(), list.get());
    } else {
        for (const QString &topic : plan.topics)
            rd_kafka_topic_partition_list_add(list.get(), qPrintable(topic), RD_KAFKA_PARTITION_UA);
        rd_kafka_subscribe(consumer.get(), list.get());
    }
    return consumer;
}

} // namespace

std::map<int, Mark> firstRecordsRead(const QString &bootstrap, const ConsumerPlan &plan,
                                     size_t partitions)
{
    const KafkaHandle consumer = join(bootstrap, plan, 1);
    std::map<int, Mark> first;
    for (const Millis end = Instant::now().steady + 30s;
         first.size() < partitions && Instant::now().steady < end;) {
        const Owned<rd_kafka_message_t, rd_kafka_message_destroy> record(
            rd_kafka_consumer_poll(consumer.get(), 100));
        if (record && !record->err)
            first.try_emplace(
                record->partition,
                Mark{record->offset, Millis(rd_kafka_message_timestamp(record.get(), nullptr))});
    }
    rd_kafka_consumer_close(consumer.get());
    return first;
}

PacedConsumers::PacedConsumers(const QString &bootstrap, const ConsumerPlan &plan, int members)
    : m_rate(plan.rate)
{
    for (int number = 1; number <= members; ++number)
        m_threads.emplace_back(
            [=, this](const std::stop_token &stop) { run(bootstrap, plan, number, stop); });
}

PacedConsumers::~PacedConsumers()
{
    for (std::jthread &thread : m_threads) // All at once; joining would stop them one by one.
        thread.request_stop();
}

void PacedConsumers::run(const QString &bootstrap, const ConsumerPlan &plan, int number,
                         const std::stop_token &stop)
{
    const KafkaHandle consumer = join(bootstrap, plan, number);
    Millis last = Instant::now().steady;
    Millis nextCommit = last + plan.commitInterval;
    double allowed = 0;
    Owned<rd_kafka_message_t, rd_kafka_message_destroy> held;
    while (!stop.stop_requested()) {
        const Millis now = Instant::now().steady;
        // Time spent with nothing to read is not saved up, beyond a hiccup's worth.
        allowed = std::min(allowed
                               + m_rate * (number == 1 ? m_firstSpeed.load() : 1)
                                     * toSeconds(now - std::exchange(last, now)),
                           std::max(1.0, m_rate / 2));
        if (!held)
            held.reset(rd_kafka_consumer_poll(consumer.get(), 20));
        if (held && (held->err || held->partition == m_stuck)) {
            held.reset();
        } else if (held && allowed >= 1) {
            if (rd_kafka_error_t *revoked = rd_kafka_offset_store_message(held.get()))
                rd_kafka_error_destroy(revoked);
            held.reset();
            --allowed;
        } else if (held) {
            std::this_thread::sleep_for(10ms);
        }
        if (now >= nextCommit) {
            rd_kafka_commit(consumer.get(), nullptr, 1);
            nextCommit = std::max(nextCommit + plan.commitInterval, now);
        }
    }
    held.reset();
    rd_kafka_commit(consumer.get(), nullptr, 0);
    rd_kafka_consumer_close(consumer.get());
}

} // namespace lagwarden::testing
