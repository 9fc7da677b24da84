// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/count.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <cmath>

namespace lagwarden {

Result<double> parseCount(const QString &text)
{
    static const QRegularExpression number(
        uR"(^\+?((?:[1-9]\d{0,2}(?:[,_' ]\d{3})+|\d*)(?:\.\d+)?(?:e[+-]?\d{1,3})?) ?([kmgbt]?) ?(?:/ ?s)?$)"_s);
    static const QRegularExpression decimalComma(uR"(^[\d.]+,\d+ ?[kmgbt]?(?:/s)?$)"_s);
    static const QRegularExpression groupingPoint(uR"(^[1-9]\d{0,2}(?:\.\d{3})+(?: ?/s)?$)"_s);
    static const QRegularExpression separators(u"[,_' ]"_s);

    // A spreadsheet's mantissa has one digit before its comma, which is then a decimal
    // one.
    static const QRegularExpression mantissaComma(uR"((?<=^\d),(?=\d+e[+-]?\d+$))"_s);

    const QString spelling = text.simplified().toLower().replace(mantissaComma, u"."_s);
    const auto match = number.match(spelling);
    static const QRegularExpression groupedMantissa(uR"(^\d,\d{3}e\d+$)"_s);
    if (groupingPoint.match(spelling).hasMatch()
        || text.simplified().toLower().contains(groupedMantissa)
        || (!match.hasMatch() && decimalComma.match(spelling).hasMatch())) {
        return Failure{Tr::tr("\"%1\" could mean two numbers.").arg(text),
                       Tr::tr("Use a point for decimals and commas for thousands: 3.6 or 3,600.")};
    }
    if (spelling.startsWith(u'-'))
        return Failure{Tr::tr("\"%1\" is negative.").arg(text)};
    bool isNumber = false;
    double value = match.captured(1).remove(separators).toDouble(&isNumber);
    if (!isNumber)
        return Failure{Tr::tr("\"%1\" is not a number.").arg(text),
                       Tr::tr("Write it like 3600, 3,600,000 or 3.6M.")};
    if (const QString suffix = match.captured(2); !suffix.isEmpty())
        value *= std::pow(1000.0, suffix == u"b" ? 3 : 1 + u"kmgt"_s.indexOf(suffix));
    if (value > 1e15)
        return Failure{Tr::tr("\"%1\" is more than 1,000 T.").arg(text)};
    return value >= 1000 && std::abs(value - std::round(value)) < 1e-6 ? std::round(value) : value;
}

Result<int> parseWhole(const QString &text, int min, int max)
{
    const Result<double> count = parseCount(text);
    if (!count)
        return count.failure();
    if (*count != std::floor(*count) || *count < min || *count > max)
        return Failure{Tr::tr("It must be a whole number from %1 to %2.")
                           .arg(formatExact(min), formatExact(max))};
    return int(*count);
}

Result<qint64> parseBytes(const QString &text)
{
    static const QRegularExpression unit(uR"(\s*(?:([kmgt])(i?))?b?$)"_s);
    const QString spelling = text.simplified().toLower();
    const auto match = unit.match(spelling);
    const Result<double> number = parseCount(spelling.first(match.capturedStart()));
    const double power = match.captured(1).isEmpty() ? 0 : 1 + u"kmgt"_s.indexOf(match.captured(1));
    const double bytes =
        number ? *number * std::pow(match.captured(2).isEmpty() ? 1000 : 1024, power) : -1;
    if (bytes < 0 || bytes > 1e15)
        return Failure{Tr::tr("\"%1\" is not a size of up to 1,000 TB.").arg(text),
                       Tr::tr("Write it like 20GB or 1.5GiB.")};
    return qint64(std::llround(bytes));
}

} // namespace lagwarden
