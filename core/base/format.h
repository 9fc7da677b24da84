// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QString>
#include <QStringList>

namespace lagwarden {

/// Three significant digits: `883`, `96.2 k`, `2.27 M`.
QString formatCount(double count);
/// The same for a round number, without trailing zeros: `1.5 M`, `2 k`.
QString formatTick(double count);
/// Every digit, grouped: `2,271,004`.
QString formatExact(qint64 count);
/// Records a second, without the unit: `0.3`, `4,200`, `250 k`. Only a true zero reads `0`.
QString formatRate(double rate);
/// In powers of 1,000: `512 B`, `2.27 GB`.
QString formatBytes(double bytes);
/// Coarse: `48 s`, `21 min`, `1 h 50 min`.
QString formatDuration(Millis span);
/// `26:26`, `1:02:03`.
QString formatStopwatch(Millis span);

/// `03:12:00`, or another QDateTime pattern. The caller names the zone.
QString formatUtc(Millis utc, const QString &pattern = QStringLiteral("HH:mm:ss"));
/// A name from the cluster with control and direction characters spelt out, safe for a terminal
/// or a single line.
QString printable(const QString &name);
/// The same, with an ellipsis in place of what is past `longest` characters.
QString shortened(const QString &name, qsizetype longest);

/// `P1, P2, P5 and 4 more`.
QString listText(const QStringList &names);

} // namespace lagwarden
