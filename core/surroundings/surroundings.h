// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"
#include "core/cluster/connectapi.h"
#include "core/cluster/kubernetesapi.h"
#include "core/profile/profile.h"

namespace lagwarden {

/// What runs a cluster's consumers. Each is null unless the profile names it.
struct Surroundings
{
    std::shared_ptr<ConnectApi> connect;
    std::shared_ptr<KubernetesApi> kubernetes;

    /// Does no network work.
    static Surroundings of(const ClusterReader &reader, const ConnectSource &connect,
                           const KubernetesSource &kubernetes);
};

/// The sink connector that a group reads for, by a member's client id or else by its name.
/// Empty if neither looks like a connector's.
QString connectorNameOf(const QString &group, const QString &clientId);

/// Fails unless the workers use this Kafka cluster, since another may have connectors of the same
/// names.
Result<> checkServes(ConnectApi &connect, const QString &clusterId, const std::stop_token &stop);

} // namespace lagwarden
