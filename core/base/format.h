// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QString>
#include <QStringList>

namespace lagwarden {

/// Writes a count for people, to three significant digits: `883`, `96.2 k`, `2.27 M`.
QString formatCount(double count);
/// Writes a round number for an axis, without trailing zeros: `1.5 M`, `2 k`.
QString formatTick(double count);
QString formatExact(qint64 count);
/// The `n` that picks the form of a translation, as a count can be too large for its int.
int pluralOf(qint64 count);
/// Writes records a second with no unit: `0.3`, `4,200`, `250 k`. Only a true zero reads `0`.
QString formatRate(double rate);
/// Counts in powers of 1,000: `512 B`, `2.27 GB`.
QString formatBytes(double bytes);
/// Rounds coarsely: `48 s`, `21 min`, `1 h 50 min`.
QString formatDuration(Millis span);
QString formatStopwatch(Millis span);

/// Takes a QDateTime pattern. For people, zone.h has the same in their own zone.
QString formatUtc(Millis utc, const QString &pattern = QStringLiteral("HH:mm:ss"));
/// Spells out a name's control and direction characters, to be safe for a terminal or one line.
QString printable(const QString &name);
/// Spells out, as JSON would, what a terminal takes for a command, and keeps lines and tabs.
QString withoutControls(const QString &text);
/// Works like printable(), and puts an ellipsis in place of what is past `longest` characters.
QString shortened(const QString &name, qsizetype longest);

/// Names the first three and counts the rest: `P1, P2, P5 and 4 more`.
QString listText(const QStringList &names);

} // namespace lagwarden
