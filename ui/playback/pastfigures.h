// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/figures.h"
#include "core/store/sample.h"

namespace lagwarden {

/// Gives the headline figures as they stood at a stored sample. No sample means a gap in the data.
Summary summarise(const std::optional<Sample> &sample);

} // namespace lagwarden
