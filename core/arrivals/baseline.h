// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/ratespan.h"

#include <optional>

namespace lagwarden {

/// Finds the rate before a rise to `rateNow`, if there was one. `history` is in order of time.
std::optional<Baseline> baselineBefore(const std::vector<RateSpan> &history, double rateNow);

} // namespace lagwarden
