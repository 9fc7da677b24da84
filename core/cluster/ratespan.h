// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <memory>
#include <vector>

namespace lagwarden {

/// A topic's mean produce rate between two UTC times.
struct RateSpan
{
    Millis from{};
    Millis to{};
    double rate = 0;
};

using RateSpans = std::shared_ptr<const std::vector<RateSpan>>;

/// A topic's produce rate, in records a second, before it rose to the present one.
struct Baseline
{
    double rate = 0;
    Millis until{};          ///< UTC.
    bool isImported = false; ///< It lies before launch, and is from Prometheus.
};

} // namespace lagwarden
