// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

#include <QTimeZone>

namespace lagwarden {

/// Reads `2026-03-01T10:00:00.000Z` into UTC. The T may be a space; the seconds, their fraction and
/// the zone (`Z`, `+02`, `+0530`, `+05:30`) may be missing. Without a zone it is in `zone`, where a
/// time that a clock change skips or repeats is refused.
Result<Millis> parseDateTime(const QString &text, const QTimeZone &zone = QTimeZone::utc());

/// Writes the one spelling that Apache's tools read rightly: three digits of fraction, and Z.
QString spellDateTime(Millis utc);

/// Writes a time for people: `2026-03-01 10:00:00 UTC`, with milliseconds where there are any.
QString formatDateTime(Millis utc, const QTimeZone &zone = QTimeZone::utc());

} // namespace lagwarden
