// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/kubernetesapi.h"

class QJsonArray;
class QJsonValue;

/// Reads Kubernetes's objects from their JSON. Nothing is kept of a pod's environment or arguments.
namespace lagwarden {

/// Leaves out a pod whose name Kubernetes would not allow, as names go into commands.
std::vector<Pod> podsIn(const QJsonArray &items);

/// Replaces each pod's ReplicaSet with what owns that, and adds the Deployments' rollouts.
void addReplicaSets(const QJsonArray &items, std::vector<Pod> &pods,
                    std::vector<Rollout> &rollouts);
/// Adds the StatefulSets' rollouts, from their ControllerRevisions.
void addRevisions(const QJsonArray &items, std::vector<Rollout> &rollouts);

/// Fails, with its name, if anything else decides how many replicas the workload has, or if fewer
/// would lose data.
Result<> checkNotAutoscaled(const WorkloadName &workload, const QJsonValue &object,
                            const QJsonArray &hpas, const QJsonArray &scaledObjects);

/// Gives `deployment.apps/billing`, as kubectl takes it.
QString resourceOf(const WorkloadName &workload);

} // namespace lagwarden
