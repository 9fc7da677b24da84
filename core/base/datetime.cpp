// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <set>

namespace lagwarden {
namespace {

/// `wall` is the clock's reading, counted as if it were UTC.
Result<Millis> placeInZone(Millis wall, const QTimeZone &zone, const QString &text)
{
    const auto offsetAt = [&zone](Millis utc) -> Millis {
        return 1s
               * zone.offsetFromUtc(QDateTime::fromMSecsSinceEpoch(utc.count(), QTimeZone::utc()));
    };
    std::set<Millis> readings;
    for (const Millis offset : {offsetAt(wall - 24h), offsetAt(wall + 24h)}) {
        if (offsetAt(wall - offset) == offset)
            readings.insert(wall - offset);
    }
    if (readings.size() == 1)
        return *readings.begin();
    return Failure{(readings.empty() ? Tr::tr("A clock change skipped %1 in %2.")
                                     : Tr::tr("A clock change makes %1 happen twice in %2."))
                       .arg(text, QString::fromUtf8(zone.id())),
                   Tr::tr("Give the time in UTC.")};
}

} // namespace

Result<Millis> parseDateTime(const QString &text, const QTimeZone &zone)
{
    static const QRegularExpression shape(
        uR"(^(\d{4})-(\d\d)-(\d\d)(?:T| +)(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)"
        uR"( *(Z|UTC|(?:UTC)?([+-])([01]\d)(?::?([0-5]\d))?)?$)"_s);
    const QRegularExpressionMatch match = shape.match(text.trimmed().toUpper());
    const auto number = [&match](int part) { return match.captured(part).toInt(); };
    const QDate date(number(1), number(2), number(3));
    const QTime time(number(4), number(5), number(6), match.captured(7).left(3).toInt());
    if (!match.hasMatch() || !date.isValid() || !time.isValid() || date.year() < 1970) {
        return Failure{
            Tr::tr("\"%1\" is not a date and time.").arg(text),
            Tr::tr("Write it like 2026-03-01 10:00:00 or 2026-03-01T10:00:00.000+05:30.")};
    }
    if (match.capturedLength(7) > 0 && match.capturedLength(7) < 3) {
        return Failure{
            Tr::tr("The fraction in \"%1\" is ambiguous: Apache's tools read .5 as 5 ms.")
                .arg(text),
            Tr::tr("Write three digits.")};
    }
    const Millis wall(QDateTime(date, time, QTimeZone::utc()).toMSecsSinceEpoch());
    if (match.capturedLength(8) == 0)
        return placeInZone(wall, zone, text.trimmed());
    const Millis offset = 1h * number(10) + 1min * number(11);
    return match.captured(9) == u"-" ? wall + offset : wall - offset;
}

QString spellDateTime(Millis utc)
{
    return formatUtc(utc, u"yyyy-MM-dd'T'HH:mm:ss.zzz'Z'"_s);
}

QString formatDateTime(Millis utc, const QTimeZone &zone)
{
    const QDateTime time = QDateTime::fromMSecsSinceEpoch(utc.count(), zone);
    const QString offset = time.toString(Qt::ISODate).right(6);
    return time.toString(utc % 1s == 0ms ? u"yyyy-MM-dd HH:mm:ss"_s : u"yyyy-MM-dd HH:mm:ss.zzz"_s)
           + u" UTC"_s + (time.offsetFromUtc() == 0 ? QString() : offset);
}

} // namespace lagwarden
