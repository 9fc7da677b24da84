// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/store/historylimits.h"

#include <array>
#include <optional>

namespace lagwarden {

class Database;

/// Prunes the history file, whose tiers keep every sweep for a while and the peaks for longer.
namespace tiers {

/// The time that one sample covers in each tier. Zero stands for single sweeps.
constexpr std::array<Millis, 3> steps{0s, 30s, 5min};
constexpr int count = int(steps.size());

std::optional<Millis> firstTime(Database &database, int tier);
std::optional<Millis> lastTime(Database &database, int tier);

void pruneByAge(Database &database, Millis now, const HistoryLimits &limits);
/// Gives up detail first, and the oldest peaks last. False when nothing had to go.
bool pruneBySize(Database &database, Millis now, const HistoryLimits &limits);
qint64 allowedBytes(Database &database, const HistoryLimits &limits);

} // namespace tiers
} // namespace lagwarden
