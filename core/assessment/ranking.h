// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

using AlarmLevels = std::map<QString, AlarmLevel>; ///< By group.

/// Smaller is worse. It orders groups also across clusters.
inline std::pair<Severity, int> rankOf(const GroupLag &group)
{
    return {group.severity(), -int(group.alarm)};
}

/// Gives each group its alarm, and puts the worst first: the one order of every view.
void rank(std::vector<GroupLag> &groups, const AlarmLevels &alarms);

/// Of these groups together. A topic's records arrive once, however many groups read them.
Totals totalsOf(const std::vector<const GroupLag *> &groups, bool listingComplete);

} // namespace lagwarden
