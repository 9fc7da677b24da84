// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/sample.h"
#include "ui/dashboard/figures.h"

namespace lagwarden {

/// The headline as it stood at a stored sample, or in a gap.
Summary summarise(const std::optional<Sample> &sample);

} // namespace lagwarden
