// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// The one word for how a group is doing, from its findings and totals.
Condition conditionOf(const GroupLag &group);

} // namespace lagwarden
