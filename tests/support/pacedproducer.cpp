// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/pacedproducer.h"

#include "core/base/instant.h"
#include "tests/support/kafkahandle.h"

namespace lagwarden::testing {

PacedProducer::PacedProducer(const QString &bootstrap, const QString &topic, int partitions,
                             double rate, qsizetype minBytes,
                             const std::map<QString, QString> &properties)
    : m_rate(rate)
    , m_thread([=, this](const std::stop_token &stop) {
        const KafkaHandle producer = openKafka(RD_KAFKA_PRODUCER, bootstrap, properties);
        const Owned<rd_kafka_topic_t, rd_kafka_topic_destroy> handle(
            rd_kafka_topic_new(producer.get(), qPrintable(topic), nullptr));
        Millis last = Instant::now().steady;
        double owed = 0;
        for (qint64 sent = 0; !stop.stop_requested(); rd_kafka_poll(producer.get(), 20)) {
            const Millis now = Instant::now().steady;
            for (owed += m_rate * toSeconds(now - std::exchange(last, now)); owed >= 1; --owed) {
                QByteArray value = QByteArray::number(sent).leftJustified(minBytes);
                rd_kafka_produce(handle.get(), int(sent++ % partitions), RD_KAFKA_MSG_F_COPY,
                                 value.data(), value.size(), nullptr, 0, nullptr);
            }
        }
        rd_kafka_flush(producer.get(), 5000);
    })
{}

} // namespace lagwarden::testing
