// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/assessment/assessment.h"

namespace lagwarden {

/// Gives each row its age, and clears a backlog that turned out to hold no record.
void dateBacklog(GroupLag &group, const ClusterArrivals &arrivals, Millis now);

/// Copies settings, record sizes and baselines to the group's topics. Call it after addUp().
void describeTopics(GroupLag &group, const ClusterArrivals &arrivals);

} // namespace lagwarden
