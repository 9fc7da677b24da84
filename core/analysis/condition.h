// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// Sums up how a group is doing in one value, from its findings and totals.
Condition conditionOf(const GroupLag &group);

} // namespace lagwarden
