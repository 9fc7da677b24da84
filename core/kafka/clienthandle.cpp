// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/clienthandle.h"

#include "core/base/text.h"

#include <array>

namespace lagwarden::kafka {

Result<ClientHandle> openClient(const ClientSettings &settings, const Properties &more,
                                const std::function<void(rd_kafka_conf_t *)> &adjust)
{
    Properties properties{{"bootstrap.servers", settings.bootstrapServers.join(u',')},
                          {"client.id", u"lagwarden"_s},
                          {"allow.auto.create.topics", u"false"_s},
                          {"enable.auto.commit", u"false"_s},
                          {"enable.metrics.push", u"false"_s},
                          // A dead bootstrap server must not delay the rest.
                          {"enable.sparse.connections", u"false"_s},
                          {"socket.nagle.disable", u"true"_s},
                          {"socket.keepalive.enable", u"true"_s},
                          {"socket.connection.setup.timeout.ms", u"10000"_s},
                          {"reconnect.backoff.ms", u"20"_s},
                          {"reconnect.backoff.max.ms", u"2000"_s}};
    properties.insert(properties.end(), more.begin(), more.end());

    std::array<char, 512> error{};
    const auto refused = [&error] {
        return Failure{
            Tr::tr("Cannot start the Kafka client: %1.").arg(QString::fromUtf8(error.data()))};
    };
    Owned<rd_kafka_conf_t, rd_kafka_conf_destroy> conf(rd_kafka_conf_new());
    for (const auto &[name, value] : properties) {
        if (rd_kafka_conf_set(conf.get(), name, qUtf8Printable(value), error.data(), error.size())
            != RD_KAFKA_CONF_OK) {
            return refused();
        }
    }
    rd_kafka_conf_set_log_cb(conf.get(), nullptr);
    adjust(conf.get());
    ClientHandle handle(rd_kafka_new(RD_KAFKA_CONSUMER, conf.get(), error.data(), error.size()));
    if (!handle)
        return refused();
    std::ignore = conf.release(); // The handle owns it now.
    return handle;
}

} // namespace lagwarden::kafka
