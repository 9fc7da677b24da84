// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

using AlarmLevels = std::map<QString, AlarmLevel>; ///< The key is the group's name.

/// Returns a sort key, smaller for a worse group, that also holds across clusters.
inline std::pair<Severity, int> rankOf(const GroupLag &group)
{
    return {group.severity(), -int(group.alarm)};
}

/// Gives each group its alarm, and puts the worst first: the one order of every view.
void rank(Assessment &assessment, const AlarmLevels &alarms);

/// Adds up these groups. A topic's records arrive once, however many groups read them.
Totals totalsOf(const std::vector<const GroupLag *> &groups, bool listingComplete);

} // namespace lagwarden
