// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QColor>

#include <vector>

/// The colour and axis scales that the window's plots share with the postmortem's graphs.
namespace lagwarden {

/// The colour at a position from 0 to 1 on the cividis colour map.
QColor cividis(double position);

/// A round number at or above the peak, whose half is round too.
double roundTop(double peak);

/// Gives at most about `max` round UTC times, after `begin` and up to `end`.
std::vector<Millis> roundTimes(Millis begin, Millis end, int max);

} // namespace lagwarden
