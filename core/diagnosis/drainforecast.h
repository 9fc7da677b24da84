// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/diagnosis/situation.h"

namespace lagwarden {

/// A member cannot help with another's partitions, so the group is done when its slowest is.
Drain forecastDrain(const Situation &situation);

} // namespace lagwarden
