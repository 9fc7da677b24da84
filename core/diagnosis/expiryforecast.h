// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Nothing while members renew all of the group's commits, or it is not known when they stopped.
std::optional<CommitExpiry> forecastCommitExpiry(const Situation &situation,
                                                 const ClusterArrivals &arrivals);

/// Puts the expiry of commits on the loss clock, where it comes first. That follows the rules,
/// which tell it from the expiry of records.
void addCommitExpiry(GroupLag &group, const ClusterArrivals &arrivals);

} // namespace lagwarden
