// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

class QCommandLineParser;

/// The options of the desktop program, which the command line also knows so as to complete them.
namespace lagwarden {

inline constexpr QLatin1StringView wallOption("wall");
inline constexpr QLatin1StringView monitorOption("monitor");
inline constexpr QLatin1StringView prometheusOption("prometheus");
inline constexpr QLatin1StringView zoneOption("zone");

void addWindowOptions(QCommandLineParser &parser);

} // namespace lagwarden
