// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

namespace lagwarden {

/// Reads `3600000`, `3,600,000`, `3 600 000`, `3.6M`, `2k/s`, `4.81E+07` and `0.5`, from 0 to
/// 10^15. Refuses `3,6M` and `3.600`, which mean different things in different countries.
Result<double> parseCount(const QString &text);

Result<int> parseWhole(const QString &text, int min, int max);

/// Reads `500000`, `20GB`, `1.5 GiB` and `512M`. Only a unit with an i counts in 1,024s.
Result<qint64> parseBytes(const QString &text);

} // namespace lagwarden
