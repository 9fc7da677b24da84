// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QColor>

#include <vector>

/// What the window's plots and the postmortem's graphs have in common.
namespace lagwarden {

/// From 0 to 1.
QColor cividis(double position);

/// A round number at or above the peak, whose half is round too.
double roundTop(double peak);

/// Round UTC times after `begin` and up to `end`, about `most` at most.
std::vector<Millis> roundTimes(Millis begin, Millis end, int max);

} // namespace lagwarden
