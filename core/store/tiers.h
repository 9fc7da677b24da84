// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/store/historylimits.h"

#include <array>
#include <optional>

#include <QStringList>

namespace lagwarden {

class Database;

/// Prunes the history file, whose tiers keep every sweep for a while and the peaks for longer.
namespace tiers {

/// The time that one sample covers in each tier. Zero stands for single sweeps.
constexpr std::array<Millis, 3> steps{0s, 30s, 5min};
constexpr int count = int(steps.size());

std::optional<Millis> firstTime(Database &database, int tier);
/// The time since which the tier has the samples of every series. Only in tier 0 can that be later
/// than firstTime(), as notable groups keep theirs for longer.
std::optional<Millis> wholeFrom(Database &database, int tier);
/// The time since which the tier has all the samples of this series.
std::optional<Millis> wholeFrom(Database &database, int tier, qint64 series);
std::optional<Millis> lastTime(Database &database, int tier);

void pruneByAge(Database &database, Millis now, const HistoryLimits &limits);
/// Gives up calm groups' detail first, then that of `notable` groups, and the oldest peaks last.
/// False when nothing had to go.
bool pruneBySize(Database &database, Millis now, const HistoryLimits &limits,
                 const QStringList &notable);
/// The groups whose polls the last pruneBySize() spared.
QStringList sparedGroups(Database &database);
qint64 allowedBytes(Database &database, const HistoryLimits &limits);

} // namespace tiers
} // namespace lagwarden
