// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Forecasts the earliest loss. Kafka deletes whole segments, and late, so real loss is no sooner.
Loss forecastLoss(const Situation &situation, const ClusterArrivals &arrivals);

/// Returns how long until a reader that moves on at `out` from the first of the stamps meets a
/// record older than `retention`. Beyond the last stamp, records arrive at `in`.
std::optional<Millis> timeUntilExpiry(const std::vector<Mark> &stamps, Millis now, Millis retention,
                                      double in, double out);

} // namespace lagwarden
