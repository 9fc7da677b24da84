// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Kafka deletes whole segments, some time after they are due, so real loss comes no sooner.
Loss forecastLoss(const Situation &situation, const ClusterArrivals &arrivals);

/// When a reader that moves on at `out` from the first of the stamps meets a record that is older
/// than `retention`. Beyond the last stamp, records arrive at `in`.
std::optional<Millis> timeUntilExpiry(const std::vector<Mark> &stamps, Millis now, Millis retention,
                                      double in, double out);

} // namespace lagwarden
