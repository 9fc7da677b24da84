// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {

/// All that sets a drill, which is a simulated cluster, apart from a real one. Code asks here for
/// what it needs to know, such as whether to keep history, and not whether it has a drill.
struct ClusterTraits
{
    QString drill; ///< The scenario's name, as files and JSON give it. Empty for a real cluster.

    /// Returns the cluster's name, safe to show. A drill's label always says that it is a drill.
    QString label(const QString &name) const
    {
        return isReal() ? printable(name) : Tr::tr("Drill: %1").arg(drill);
    }
    QString badge(const QString &environment) const
    {
        return isReal() ? printable(environment) : Tr::tr("Drill");
    }
    /// Whether the cluster is still the same at the next start. Only then are its history, notes
    /// and alarms stored, and its unfinished changes followed up.
    bool outlivesProgram() const { return isReal(); }
    /// Whether its time can be paused and sped up, so that polls may come in bursts.
    bool hasOwnClock() const { return !isReal(); }
    /// Whether a runbook's commands are run. Otherwise the cluster simulates their effect.
    bool runsCommands() const { return isReal(); }
    /// Whether its alarms go to every webhook, or only to those that ask for drills.
    bool pagesByDefault() const { return isReal(); }
    bool hasBrokers() const { return isReal(); }

    bool operator==(const ClusterTraits &) const = default;

private:
    bool isReal() const { return drill.isEmpty(); }
};

} // namespace lagwarden
