// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/doctor/surroundingscheck.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/kafka/kafkareader.h"
#include "core/surroundings/surroundings.h"

namespace lagwarden {

void checkSurroundings(const Profile &profile, const CheckReport &report,
                       const std::stop_token &stop)
{
    const kafka::KafkaReader reader(kafka::ClientSettings::of(profile));
    const std::unique_ptr<ClusterInspector> inspector = reader.makeInspector();
    const Snapshot now = inspector->examine({}, {}, stop);
    const std::vector<int> brokers = answeringIds(now.brokers);
    if (brokers.empty())
        return;
    const auto warn = [&report](const Failure &failure, const QString &step, const QString &cause) {
        report({failure, step, CheckStep::Warned, cause});
    };
    if (inspector->logDirs({{brokers.front()}, std::set<TopicPartition>()}, stop).front().fault
        == Fault::Denied)
        warn({Tr::tr("You may not see the brokers' disks."),
              Tr::tr("Disks need Describe on the cluster.")},
             u"rights"_s, u"missing-acl"_s);
    if (const Result<Quotas> quotas = inspector->quotas(brokers.front(), stop); !quotas)
        warn(quotas.failure(), u"rights"_s, u"no-quotas"_s);

    const auto [connect, kubernetes] =
        Surroundings::of(reader, profile.connectWithRoute(), profile.kubernetes);
    if (connect) {
        const Result<> serves = checkServes(*connect, now.clusterId, stop);
        if (const auto all = serves ? connect->connectors(stop) : serves.failure())
            report({{Tr::tr("Kafka Connect answers. Connectors: %1.").arg(all->size())},
                    u"connect"_s});
        else
            warn(all.failure(), u"connect"_s, u"connect"_s);
    }
    if (kubernetes) {
        if (const Result<PodList> list = kubernetes->pods(stop); list && !list->lack)
            report(
                {{Tr::tr("The context %1 answers. Pods: %2.")
                      .arg(printable(kubernetes->context()), formatExact(std::ssize(list->pods)))},
                 u"kubernetes"_s});
        else
            warn(list ? *list->lack : list.failure(), u"kubernetes"_s, u"kubernetes"_s);
    }
}

} // namespace lagwarden
