// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/kafkahandle.h"

#include <array>

namespace lagwarden::testing {

KafkaHandle openKafka(rd_kafka_type_t type, const QString &bootstrap,
                      const std::map<QString, QString> &properties)
{
    std::map<QString, QString> all{{"bootstrap.servers", bootstrap},
                                   {"allow.auto.create.topics", "false"},
                                   {"enable.sparse.connections", "false"},
                                   {"enable.metrics.push", "false"}};
    all.insert(properties.begin(), properties.end());
    std::array<char, 512> error{};
    rd_kafka_conf_t *conf = rd_kafka_conf_new();
    rd_kafka_conf_set_log_cb(conf, nullptr);
    for (const auto &[name, value] : all) {
        if (rd_kafka_conf_set(conf, qPrintable(name), qUtf8Printable(value), error.data(),
                              error.size()))
            qFatal("%s", error.data());
    }
    KafkaHandle handle(rd_kafka_new(type, conf, error.data(), error.size()));
    if (!handle)
        qFatal("%s", error.data());
    return handle;
}

} // namespace lagwarden::testing
