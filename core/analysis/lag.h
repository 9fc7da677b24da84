// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"

namespace lagwarden {

/// One group's partitions, owners and offsets from a single sweep, without rates or totals.
/// Rows come from commits, assignments and topic metadata together, so that none is hidden.
GroupLag measureLag(const QString &name, const Group &group,
                    const std::map<QString, Topic> &topics);

/// Fills in the totals of the group, its members and its topics from its partitions.
void addUp(GroupLag &group);

} // namespace lagwarden
