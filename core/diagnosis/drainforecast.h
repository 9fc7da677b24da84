// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Forecasts when the backlog is gone. Members cannot help one another, so the slowest decides.
Drain forecastDrain(const Situation &situation);

} // namespace lagwarden
