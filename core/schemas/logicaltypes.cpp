// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/schemas/logicaltypes.h"

#include "core/base/owned.h"
#include "core/base/text.h"
#include "core/schemas/jsontext.h"

#include <QDateTime>
#include <QRegularExpression>

#include <openssl/bn.h>

#include <chrono>

namespace lagwarden {
namespace {

using BigNumber = Owned<BIGNUM, BN_free>;

constexpr qint64 secondsInDay = 86'400;

void negate(QByteArray &bytes)
{
    bool carries = true;
    for (qsizetype at = bytes.size() - 1; at >= 0; --at) {
        bytes[at] = char(~bytes[at] + (carries ? 1 : 0));
        carries = carries && bytes[at] == 0;
    }
}

std::string digitsOfMagnitude(QByteArrayView unscaled, bool isNegative)
{
    if (unscaled.size() <= 8) {
        quint64 bits = isNegative ? ~quint64() : 0;
        for (const char byte : unscaled)
            bits = bits << 8 | quint8(byte);
        return std::to_string(isNegative ? 0 - bits : bits);
    }
    QByteArray magnitude = unscaled.toByteArray();
    if (isNegative)
        negate(magnitude);
    const BigNumber number(BN_bin2bn(reinterpret_cast<const uchar *>(magnitude.constData()),
                                     int(magnitude.size()), nullptr));
    char *text = BN_bn2dec(number.get());
    std::string digits(text);
    OPENSSL_free(text);
    return digits;
}

void putDigits(std::string &out, char before, qint64 number, int width)
{
    std::array<char, 10> text{before};
    for (int place = width; place > 0; --place, number /= 10)
        text[size_t(place)] = char('0' + number % 10);
    out.append(text.data(), size_t(width) + 1);
}

qint64 unitsInSecond(TimeType type)
{
    return type.digits == 3 ? 1000 : type.digits == 6 ? 1'000'000 : 1'000'000'000;
}

std::pair<qint64, qint64> floorDivide(qint64 number, qint64 by)
{
    const qint64 rest = number % by;
    return rest < 0 ? std::pair(number / by - 1, rest + by) : std::pair(number / by, rest);
}

} // namespace

bool putDecimal(std::string &out, QByteArrayView unscaled, qint64 scale)
{
    if (unscaled.size() > maxDecimalDigits * 10 / 24 || scale > maxDecimalDigits
        || scale < -maxDecimalDigits)
        return false;
    const bool isNegative = !unscaled.isEmpty() && quint8(unscaled.front()) >= 0x80;
    std::string digits = digitsOfMagnitude(unscaled, isNegative);
    if (scale > 0) {
        digits.insert(0, size_t(std::max<qint64>(0, scale + 1 - std::ssize(digits))), '0');
        digits.insert(digits.size() - size_t(scale), 1, '.');
    } else if (digits != "0") {
        digits.append(size_t(-scale), '0');
    }
    out += isNegative ? "\"-" : "\"";
    out += digits;
    out += '"';
    return true;
}

Result<Decimal> parseDecimal(const QJsonValue &value, std::optional<int> scale)
{
    static const QRegularExpression form(uR"(\A(-?)([0-9]{1,1000})(?:\.([0-9]{1,1000}))?\z)"_s);
    const bool isWhole = value.isDouble() && value.toInteger(0) == value.toInteger(1);
    const auto match =
        form.match(isWhole ? QString::number(value.toInteger())
                           : jsontext::longNumberIn(value).value_or(value.toString()));
    if (!match.hasMatch())
        return Failure{Tr::tr("It must be a decimal in quotes, such as \"12.50\".")};
    QString fraction = match.captured(3);
    while (scale && fraction.size() > *scale && fraction.endsWith(u'0'))
        fraction.chop(1);
    Decimal decimal{.scale = scale.value_or(int(fraction.size()))};
    if (fraction.size() > decimal.scale)
        return Failure{Tr::tr("It may have at most %1 digits after the point.").arg(decimal.scale)};
    const QString digits = match.captured(2) + fraction.leftJustified(decimal.scale, u'0');
    BIGNUM *parsed = nullptr;
    BN_dec2bn(&parsed, qPrintable(digits));
    const BigNumber number(parsed);
    QByteArray &bytes = decimal.unscaled = QByteArray(BN_num_bytes(parsed) + 1, 0);
    BN_bn2binpad(parsed, reinterpret_cast<uchar *>(bytes.data()), int(bytes.size()));
    decimal.precision = int(digitsOfMagnitude(bytes, false).size());
    if (!match.captured(1).isEmpty())
        negate(bytes);
    while (bytes.size() > 1 && qint8(bytes.at(0)) == (qint8(bytes.at(1)) < 0 ? -1 : 0))
        bytes.remove(0, 1);
    return decimal;
}

void putTime(std::string &out, qint64 count, TimeType type)
{
    constexpr qint64 firstDay = -719'162;
    constexpr qint64 lastDay = 2'932'896;
    const auto [seconds, fraction] = floorDivide(count, unitsInSecond(type));
    const auto [days, second] = type.kind == TimeType::Date ? std::pair(count, qint64())
                                                            : floorDivide(seconds, secondsInDay);
    const bool hasDate = type.kind != TimeType::TimeOfDay;
    if (days < firstDay || days > lastDay || (!hasDate && days != 0))
        return jsontext::putNumber(out, count);
    if (hasDate) {
        const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(days))};
        putDigits(out, '"', int(date.year()), 4);
        putDigits(out, '-', unsigned(date.month()), 2);
        putDigits(out, '-', unsigned(date.day()), 2);
    }
    if (type.kind != TimeType::Date) {
        putDigits(out, hasDate ? 'T' : '"', second / 3600, 2);
        putDigits(out, ':', second / 60 % 60, 2);
        putDigits(out, ':', second % 60, 2);
        putDigits(out, '.', fraction, type.digits);
    }
    out += type.kind == TimeType::Utc ? "Z\"" : "\"";
}

std::optional<qint64> parseTime(const QString &text, TimeType type)
{
    static const QRegularExpression form(
        uR"(\A(\d{4}-\d\d-\d\d)?[T ]?(?:(\d\d:\d\d:\d\d)(?:\.([0-9]{1,9}))?(Z|[+-]\d\d:\d\d)?)?\z)"_s);
    const QRegularExpressionMatch match = form.match(text);
    const auto has = [&match](int part) { return !match.captured(part).isEmpty(); };
    if (has(1) == (type.kind == TimeType::TimeOfDay) || has(2) == (type.kind == TimeType::Date)
        || has(4) != (type.kind == TimeType::Utc) || match.capturedLength(3) > type.digits)
        return std::nullopt;
    const QDateTime time = QDateTime::fromString(
        (has(1) ? match.captured(1) : u"1970-01-01"_s) + u'T'
            + (has(2) ? match.captured(2) : u"00:00:00"_s) + (has(4) ? match.captured(4) : u"Z"_s),
        Qt::ISODate);
    if (!time.isValid())
        return std::nullopt;
    if (type.kind == TimeType::Date)
        return time.toSecsSinceEpoch() / secondsInDay;
    // The earliest second that 64 bits of nanoseconds reach begins before they do.
    const qint64 borrowed = time.toSecsSinceEpoch() < 0 ? 1 : 0;
    const qint64 fraction = match.captured(3).leftJustified(type.digits, u'0').toLongLong()
                            - borrowed * unitsInSecond(type);
    qint64 count = 0;
    if (qMulOverflow(time.toSecsSinceEpoch() + borrowed, unitsInSecond(type), &count)
        || qAddOverflow(count, fraction, &count))
        return std::nullopt;
    return count;
}

} // namespace lagwarden
