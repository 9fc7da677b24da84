// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/connectapi.h"
#include "core/cluster/kubernetesapi.h"
#include "core/drill/drillrun.h"

/// A drill's Connect and Kubernetes, which run the groups that its script names.
namespace lagwarden::drill {

inline constexpr QLatin1StringView podNetwork("198.51.100.");

/// Has this many of the group's tasks or pods fail, and the rest run.
void setFailed(SimulatedCluster &cluster, const QString &group, int failed);

std::shared_ptr<ConnectApi> connectOf(std::shared_ptr<DrillRun> run);
std::shared_ptr<KubernetesApi> kubernetesOf(std::shared_ptr<DrillRun> run);

} // namespace lagwarden::drill
