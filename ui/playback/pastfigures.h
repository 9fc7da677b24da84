// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/figures.h"
#include "core/store/sample.h"

namespace lagwarden {

/// The headline as it stood at a stored sample, or in a gap.
Summary summarise(const std::optional<Sample> &sample);

} // namespace lagwarden
