// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"
#include "core/base/result.h"

namespace lagwarden {

/// Reads `90`, `500ms`, `90s`, `15m`, `1h30m`, `2d` and `PT15M`, up to a year.
Result<Millis> parseDuration(const QString &text);

/// These two write a span exactly, in a form that parseDuration() reads back.
QString spellDuration(Millis span);

QString spellInLargestUnit(Millis span);

} // namespace lagwarden
