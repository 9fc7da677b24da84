// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/zone.h"

#include <vector>

namespace lagwarden {

/// Reads a date, with or without a time, as ISO 8601 has it or as `date`, Kibana, Go or a web
/// server print it, or in seconds or milliseconds since 1970. It may name an offset or a zone, and
/// is otherwise in `zone`. Gives the UTC time, or both in order where a clock change repeats it.
Result<std::vector<Millis>> parseReadings(const QString &text, const QTimeZone &zone);

/// The same, but a time that happens twice is refused.
Result<Millis> parseDateTime(const QString &text, const QTimeZone &zone = QTimeZone::utc());

/// Writes the one spelling that Apache's tools read rightly: three digits of fraction, and Z.
QString spellDateTime(Millis utc);

/// Writes a time for people: `2026-03-01 10:00:00 UTC+1`, with milliseconds where there are any.
QString formatDateTime(Millis utc, const QTimeZone &zone = shownZone());

} // namespace lagwarden
