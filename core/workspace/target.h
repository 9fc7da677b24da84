// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/cluster/clusterreader.h"
#include "core/monitor/prober.h"
#include "core/profile/profile.h"

#include <memory>

namespace lagwarden {

/// A cluster to watch: real, or a drill.
struct Target
{
    Profile profile;
    QString drill; ///< Empty for a real cluster.

    ClusterTraits traits() const { return {drill}; }
    bool operator==(const Target &) const = default;
};

/// The name is safe to show, and a drill's always says that it is one.
QString displayName(const Target &target);

struct DrillInfo
{
    QString name;
    QString summary;
};

std::vector<DrillInfo> availableDrills();
Result<Target> drillTarget(const QString &name);
Target firstDrill();
/// The saved cluster that the window showed last, or any saved one, or a drill.
Target usualTarget();
/// Does nothing for a cluster that is not saved.
void makeUsual(const Target &target);

/// The cluster on which a change was made: its profile if that is still saved, else its addresses.
Result<Target> targetOf(const AuditEntry &entry);

/// Compares the cluster's name or addresses, without contacting it.
bool wasMadeOn(const AuditEntry &entry, const Target &target);

/// Does no network work; the first sweep connects. It may ask for a secret, on the main thread.
std::unique_ptr<ClusterReader> makeReader(const Target &target);

/// Call it after makeReader(), which learns the secrets.
SchemaSettings schemaSettingsOf(const Target &target);

/// What a poller of this cluster may ask beyond offsets. A drill plays its own past.
ProbeOptions probingOf(const Target &target);
QString versionsText();

} // namespace lagwarden
