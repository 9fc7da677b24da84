// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Returns nothing while members renew all the commits, or if it is not known when they stopped.
std::optional<CommitExpiry> forecastCommitExpiry(const Situation &situation,
                                                 const ClusterArrivals &arrivals);

/// Makes the expiry of commits the group's time to data loss, where it comes first. Call it after
/// the rules, which must tell it from the expiry of records.
void addCommitExpiry(GroupLag &group, const ClusterArrivals &arrivals);

} // namespace lagwarden
