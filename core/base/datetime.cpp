// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/datetime.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace lagwarden {
namespace {

Failure notATime(const QString &text)
{
    return {Tr::tr("\"%1\" is not a date and time.").arg(shortened(text, 80)),
            Tr::tr("Write it like 2026-03-01 10:00, with a zone such as +01:00 or Europe/Berlin if "
                   "it needs one.")};
}

/// Takes the first match out of `text`, and leaves a space in its place.
QRegularExpressionMatch takeMatch(QString &text, const QRegularExpression &pattern)
{
    const QString whole = text;
    const QRegularExpressionMatch match = pattern.match(whole);
    if (match.hasMatch())
        text.replace(match.capturedStart(), match.capturedLength(), u' ');
    return match;
}

/// Returns the place from 1 of the name that begins with `word`, or 0 if there is none.
int placeAmong(const QString &names, const QString &word)
{
    const QStringList all = names.split(u' ');
    const auto found = std::ranges::find_if(
        all, [&word](const QString &name) { return word.size() >= 3 && name.startsWith(word); });
    return found == all.end() ? 0 : int(found - all.begin()) + 1;
}

int monthNamed(const QString &word)
{
    return placeAmong(
        u"JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER"_s,
        word);
}

/// Leaves an abbreviation such as CET as the only word that is no part of the date.
QString takeAbbreviation(QString &text)
{
    static const QRegularExpression word(uR"((?<![A-Z\d])[A-Z]+\b)"_s);
    QString abbreviation;
    for (const QRegularExpressionMatch &match : word.globalMatch(QString(text))) {
        const QString name = match.captured();
        if (monthNamed(name) > 0)
            continue;
        text.replace(match.capturedStart(), name.size(), QString(name.size(), u' '));
        if (name != u"AT"
            && placeAmong(u"MONDAY TUESDAY WEDNESDAY THURSDAY FRIDAY SATURDAY SUNDAY"_s, name) == 0)
            abbreviation += (abbreviation.isEmpty() ? QString() : u" "_s) + name;
    }
    return abbreviation;
}

Result<Millis> offsetOfAbbreviation(const QString &name, Millis wall, const QString &text)
{
    static const std::map<QString, double> hours{
        {u"Z"_s, 0},     {u"UTC"_s, 0},   {u"GMT"_s, 0},    {u"WET"_s, 0},     {u"WEST"_s, 1},
        {u"BST"_s, 1},   {u"CET"_s, 1},   {u"CEST"_s, 2},   {u"EET"_s, 2},     {u"EEST"_s, 3},
        {u"SAST"_s, 2},  {u"MSK"_s, 3},   {u"HKT"_s, 8},    {u"SGT"_s, 8},     {u"AWST"_s, 8},
        {u"JST"_s, 9},   {u"KST"_s, 9},   {u"ACST"_s, 9.5}, {u"ACDT"_s, 10.5}, {u"AEST"_s, 10},
        {u"AEDT"_s, 11}, {u"NZST"_s, 12}, {u"NZDT"_s, 13},  {u"BRT"_s, -3},    {u"EDT"_s, -4},
        {u"EST"_s, -5},  {u"CDT"_s, -5},  {u"MDT"_s, -6},   {u"MST"_s, -7},    {u"PDT"_s, -7},
        {u"PST"_s, -8},  {u"HST"_s, -10}};
    const auto known = hours.find(name);
    if (known == hours.end() && !QStringList{u"CST"_s, u"IST"_s, u"AST"_s}.contains(name))
        return notATime(text);
    const Millis offset = known == hours.end() ? 0ms : Millis(qint64(known->second * 3'600'000));
    // Manila also calls its time PST, and Havana its summer time CDT.
    const QTimeZone here = QTimeZone::systemTimeZone();
    const QDateTime then =
        QDateTime::fromMSecsSinceEpoch((wall - offset).count(), QTimeZone::utc());
    if (known == hours.end()
        || (here.abbreviation(then) == name && offsetAt(wall - offset, here) != offset))
        return Failure{
            Tr::tr("%1 is the name of several time zones.").arg(name),
            Tr::tr(
                "Put an offset such as +05:30, or a name such as America/Chicago, in its place.")};
    return offset;
}

Result<QDate> dateIn(const QString &words, const QString &text)
{
    static const QRegularExpression separator(uR"((?<=\d)(?:ST|ND|RD|TH)\b|[\s,@./-])"_s);
    QStringList parts = words.split(separator, Qt::SkipEmptyParts);
    if (parts.size() != 3)
        return notATime(text);
    const auto isYear = [](const QString &part) {
        return part.size() == 4 && part.toInt() >= 1970;
    };
    const auto named = std::ranges::find_if(parts, monthNamed);
    QDate date;
    if (named != parts.end()) {
        const int month = monthNamed(parts.takeAt(named - parts.begin()));
        const int year = isYear(parts[0]) ? 0 : 1;
        date =
            isYear(parts[year]) ? QDate(parts[year].toInt(), month, parts[1 - year].toInt()) : date;
    } else if (isYear(parts[0])) {
        date = QDate(parts[0].toInt(), parts[1].toInt(), parts[2].toInt());
    } else if (isYear(parts[2])) {
        const QDate dayFirst(parts[2].toInt(), parts[1].toInt(), parts[0].toInt());
        const QDate monthFirst(parts[2].toInt(), parts[0].toInt(), parts[1].toInt());
        // Only those who put the day first write dots between the numbers.
        static const QRegularExpression dotted(uR"(\d\. ?\d+\. ?\d)"_s);
        if (!words.contains(dotted) && dayFirst.isValid() && monthFirst.isValid()
            && dayFirst != monthFirst)
            return Failure{
                Tr::tr("\"%1\" does not say whether the day or the month comes first.")
                    .arg(shortened(text, 80)),
                Tr::tr("Write the date as %1 or %2.")
                    .arg(dayFirst.toString(Qt::ISODate), monthFirst.toString(Qt::ISODate))};
        date = dayFirst.isValid() || words.contains(dotted) ? dayFirst : monthFirst;
    }
    return date.isValid() ? Result(date) : notATime(text);
}

/// Gives midnight if there is no time of day.
Result<QTime> takeTime(QString &words, const QString &text)
{
    static const QRegularExpression clock(
        uR"((?:(?<=\d)(T)|(?<=/\d{4}):|(?<![\d+:-]))(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?(?!\d)(?: ?([AP])\.?M\b\.?)?)"_s);
    const QRegularExpressionMatch match = takeMatch(words, clock);
    const QString fraction = match.captured(5);
    if (match.hasCaptured(1) && !fraction.isEmpty() && fraction.size() < 3)
        return Failure{
            Tr::tr("The fraction in \"%1\" is ambiguous: Apache's tools read .5 as 5 ms.")
                .arg(shortened(text, 80)),
            Tr::tr("Write three digits.")};
    int hour = match.captured(2).toInt();
    if (match.hasCaptured(6))
        hour = hour > 12 ? -1 : hour % 12 + (match.captured(6) == u"P" ? 12 : 0);
    const QTime time(hour, match.captured(3).toInt(), match.captured(4).toInt(),
                     fraction.leftJustified(3, u'0', true).toInt());
    return time.isValid() ? Result(time) : notATime(text);
}

/// `wall` is the clock's reading, counted as if it were UTC.
Result<std::vector<Millis>> placeInZone(Millis wall, const QTimeZone &zone, const QString &text)
{
    std::set<Millis> readings;
    for (const Millis offset : {offsetAt(wall - 24h, zone), offsetAt(wall + 24h, zone)}) {
        if (offsetAt(wall - offset, zone) == offset)
            readings.insert(wall - offset);
    }
    if (readings.empty())
        return Failure{Tr::tr("A clock change skipped %1 in %2.")
                           .arg(shortened(text, 80), QString::fromUtf8(zone.id())),
                       Tr::tr("Give the time in UTC.")};
    return std::vector(readings.begin(), readings.end());
}

} // namespace

Result<std::vector<Millis>> parseReadings(const QString &text, const QTimeZone &zone)
{
    static const QRegularExpression epoch(uR"(\A@?(\d{10})(\d{3})?\z)"_s);
    // Brackets and quotes, Go's monotonic reading, and JavaScript's long name of the zone.
    static const QRegularExpression noise(
        uR"([\[\]"']| M=[+-][\d.]+|(?<=GMT[+-]\d{4}) \(.*\)|[()])"_s);
    static const QRegularExpression zoneId(uR"(\b[A-Z]{2,}(?:/[A-Z][\w+-]*){1,2})"_s);
    static const QRegularExpression offset(
        uR"((?:(?<=\s)|UTC|GMT)([+-])([01]?\d)(?::?([0-5]\d))?(?=\s|\z))"_s);
    const QString typed = text.simplified();
    if (typed.size() > 200)
        return notATime(typed);
    QString words = typed.toUpper().replace(u'−', u'-').replace(noise, u" "_s).trimmed();
    if (const QRegularExpressionMatch since = epoch.match(words); since.hasMatch())
        return std::vector<Millis>{1s * since.captured(1).toLongLong()
                                   + 1ms * since.captured(2).toInt()};

    const QString id = takeMatch(words, zoneId).captured();
    const Result<QTime> time = takeTime(words, typed);
    const QRegularExpressionMatch shift = takeMatch(words, offset);
    const QString abbreviation = takeAbbreviation(words);
    const Result<QDate> date = time ? dateIn(words, typed) : time.failure();
    if (!date)
        return date.failure();
    const Millis wall(QDateTime(*date, *time, QTimeZone::utc()).toMSecsSinceEpoch());
    if (shift.hasMatch()) { // It says more than a zone's name beside it, but "-2 hours" is no
                            // offset.
        static const QRegularExpression zoneName(uR"(\A(|UTC|MSK|[A-Z]{1,4}T)\z)"_s);
        if (!abbreviation.contains(zoneName))
            return notATime(typed);
        const Millis ahead = 1h * shift.captured(2).toInt() + 1min * shift.captured(3).toInt();
        return std::vector{shift.captured(1) == u"-" ? wall + ahead : wall - ahead};
    }
    if (!abbreviation.isEmpty()) {
        const Result<Millis> ahead = offsetOfAbbreviation(abbreviation, wall, typed);
        return ahead ? Result(std::vector{wall - *ahead}) : ahead.failure();
    }
    const Result<QTimeZone> named = id.isEmpty() ? zone : parseZone(id);
    return named ? placeInZone(wall, *named, typed) : named.failure();
}

Result<Millis> parseDateTime(const QString &text, const QTimeZone &zone)
{
    const Result<std::vector<Millis>> readings = parseReadings(text, zone);
    if (!readings)
        return readings.failure();
    if (readings->size() == 1)
        return readings->front();
    return Failure{
        Tr::tr("A clock change makes %1 happen twice.").arg(shortened(text.simplified(), 80)),
        Tr::tr("The first is %1, and the second is %2. Give one of those.")
            .arg(formatDateTime(readings->front(), QTimeZone::utc()),
                 formatDateTime(readings->back(), QTimeZone::utc()))};
}

QString spellDateTime(Millis utc)
{
    return formatUtc(utc, u"yyyy-MM-dd'T'HH:mm:ss.zzz'Z'"_s);
}

QString formatDateTime(Millis utc, const QTimeZone &zone)
{
    return formatUtc(utc + offsetAt(utc, zone),
                     utc % 1s == 0ms ? u"yyyy-MM-dd HH:mm:ss"_s : u"yyyy-MM-dd HH:mm:ss.zzz"_s)
           + u' ' + offsetName(utc, zone);
}

} // namespace lagwarden
