// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QTimeZone>

#include <optional>

/// The time zone in which times are shown to people. It is UTC until a program chooses another, and
/// what is stored or written for scripts never depends on it. All of this is safe on any thread.
namespace lagwarden {

QTimeZone shownZone();
void showTimesIn(const QTimeZone &zone);

/// Reads `Europe/Berlin` in any letter case, `Berlin`, `UTC`, or `local` for this computer's zone.
Result<QTimeZone> parseZone(const QString &text);
/// Returns nothing if the user follows this computer's zone.
std::optional<QTimeZone> savedZone();
void saveZone(const std::optional<QTimeZone> &zone);

/// How far the zone's clocks are ahead of UTC at that time.
Millis offsetAt(Millis utc, const QTimeZone &zone = shownZone());
/// Names the zone as it is at that time: `UTC`, `UTC+1`, `UTC-3:30`. Abbreviations are not used,
/// since CST and IST each mean several zones.
QString offsetName(Millis utc, const QTimeZone &zone = shownZone());
/// Names the zone over a list of times, whose offsets may differ: `UTC` or `Berlin time`.
QString zoneTitle();

/// Takes a QDateTime pattern. The text has no zone, so a heading near it must name that.
QString formatLocal(Millis utc, const QString &pattern = QStringLiteral("HH:mm:ss"));
/// The same with the zone after it, for a time that stands alone: `14:03:00 UTC+1`.
QString formatZoned(Millis utc, const QString &pattern = QStringLiteral("HH:mm:ss"));
bool isSameDay(Millis one, Millis other);
bool isMidnight(Millis utc);

} // namespace lagwarden
