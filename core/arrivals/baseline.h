// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/ratespan.h"

#include <optional>

namespace lagwarden {

/// `history` is in order of time. Nothing when it has all been at about `rateNow`.
std::optional<Baseline> baselineBefore(const std::vector<RateSpan> &history, double rateNow);

} // namespace lagwarden
