// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QJsonValue>

#include <optional>
#include <string>

/// Turns the decimals, dates and times of Avro and Protobuf into JSON and back, losing no digit.
namespace lagwarden {

/// `unscaled` is a big-endian two's complement. Returns false, and writes nothing, past the limits.
bool putDecimal(std::string &out, QByteArrayView unscaled, qint64 scale);
constexpr int maxDecimalDigits = 1000;

struct Decimal
{
    QByteArray unscaled; ///< It has as few bytes as it can.
    int scale = 0;
    int precision = 0;
};
/// Takes a string such as "-12.50", or a whole number. It never rounds to the given scale.
Result<Decimal> parseDecimal(const QJsonValue &value, std::optional<int> scale);

struct TimeType
{
    enum Kind { Date, TimeOfDay, Utc, Local };

    Kind kind = Utc;
    int digits = 3; ///< A second's fraction has this many digits. A date counts days instead.
};

/// Writes ISO 8601, or the bare number if that lies outside a day or the years 1 to 9999.
void putTime(std::string &out, qint64 count, TimeType type);
std::optional<qint64> parseTime(const QString &text, TimeType type);

} // namespace lagwarden
