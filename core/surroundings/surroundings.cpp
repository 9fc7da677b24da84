// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/surroundings/surroundings.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/surroundings/connectclient.h"
#include "core/surroundings/kubectl.h"

#include <QRegularExpression>

namespace lagwarden {

Surroundings Surroundings::of(const ClusterReader &reader, const ConnectSource &connect,
                              const KubernetesSource &kubernetes)
{
    Surroundings found{reader.ownConnect(), reader.ownKubernetes()};
    if (!found.connect && !connect.url.isEmpty())
        found.connect = std::make_shared<ConnectClient>(connect);
    if (!found.kubernetes && !kubernetes.context.isEmpty())
        found.kubernetes = std::make_shared<Kubectl>(kubernetes);
    return found;
}

QString connectorNameOf(const QString &group, const QString &clientId)
{
    static const QRegularExpression ofTask(uR"(\Aconnector-consumer-(.+)-\d+\z)"_s);
    constexpr QStringView prefix = u"connect-";
    const QString named =
        clientId.startsWith(u"connector-") ? ofTask.match(clientId).captured(1) : QString();
    return !named.isEmpty()           ? named
           : group.startsWith(prefix) ? group.sliced(prefix.size())
                                      : QString();
}

Result<> checkServes(ConnectApi &connect, const QString &clusterId, const std::stop_token &stop)
{
    const Result<QString> served = connect.clusterId(stop);
    if (!served)
        return served.failure();
    if (*served != clusterId)
        return Failure{Tr::tr("Kafka Connect at %1 works for another Kafka cluster, %2.")
                           .arg(connect.address(), shortened(*served, 40)),
                       Tr::tr("Check its address in the profile.")};
    return {};
}

} // namespace lagwarden
