// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/change/planfields.h"
#include "core/cluster/kubernetesapi.h"

namespace lagwarden {

/// The connector, Deployment or StatefulSet that runs a group's consumers. Where no runbook has a
/// command, they are stopped, started and scaled through this.
struct Owner
{
    QString place;                    ///< The address of Connect, or the Kubernetes context.
    WorkloadName name;                ///< A connector has no namespace.
    int replicas = 0;                 ///< What it had before the change.
    bool wasPaused = false;           ///< A connector that was paused is left so afterwards.
    std::optional<int> membersPerPod; ///< Empty unless the settled pods agree.
    bool isByNameAlone = false;
    QStringList otherGroups; ///< These have members in the same pods.

    /// Gives nothing if the profile names neither Connect nor Kubernetes for this group. It fails
    /// rather than guess, and where something would undo a change.
    static std::optional<Result<Owner>> find(const QString &group, const Snapshot &now,
                                             WritePath &path, const std::stop_token &stop);
    static void map(PlanFields &fields, Owner &owner);

    bool isConnector() const { return name.kind == u"Connector"; }
    /// With 0 replicas a connector is stopped, and with any other number started.
    void show(PlanSummary &summary, int to) const;
    /// Passes while the same thing runs the group, with as many replicas, and nothing would undo a
    /// change.
    Guard sameGuard(const QString &group, const Snapshot &now, WritePath &path,
                    const std::stop_token &stop) const;
    /// Passes if the profile leads to it. That is enough to start what was stopped.
    Guard reachGuard(const WritePath &path) const;
    AuditEvent set(int from, int to, const WriteJob &job) const;
    /// Empty while it cannot be read.
    std::optional<int> replicasNow(const WritePath &path, const std::stop_token &stop) const;
};

} // namespace lagwarden
