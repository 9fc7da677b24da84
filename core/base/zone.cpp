// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/base/zone.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"

#include <mutex>

namespace lagwarden {
namespace {

const QString zoneSetting = u"time_zone"_s;

std::mutex shownZoneMutex;

QTimeZone &chosenZone()
{
    static QTimeZone zone = QTimeZone::utc();
    return zone;
}

QString cityOf(const QByteArray &id)
{
    return QString::fromUtf8(id).section(u'/', -1).replace(u'_', u' ');
}

} // namespace

QTimeZone shownZone()
{
    const std::scoped_lock lock(shownZoneMutex);
    return chosenZone();
}

void showTimesIn(const QTimeZone &zone)
{
    const std::scoped_lock lock(shownZoneMutex);
    chosenZone() = zone.isValid() ? zone : QTimeZone::utc();
}

Result<QTimeZone> parseZone(const QString &text)
{
    const QString name = text.simplified().toLower();
    if (name == u"local")
        return QTimeZone::systemTimeZone();
    if (name == u"utc")
        return QTimeZone::utc();
    const QByteArrayList ids = QTimeZone::availableTimeZoneIds();
    for (const QByteArray &id : ids) {
        if (id.toLower() == name.toUtf8().replace(' ', '_'))
            return QTimeZone(id);
    }
    // Under Etc, a name such as GMT+1 has the opposite of its usual sign.
    for (const QByteArray &id : ids) {
        if (!id.startsWith("Etc/") && cityOf(id).toLower() == name)
            return QTimeZone(id);
    }
    return Failure{Tr::tr("There is no time zone \"%1\".").arg(shortened(text, 60)),
                   Tr::tr("Write it like Europe/Berlin, or UTC.")};
}

std::optional<QTimeZone> savedZone()
{
    const QByteArray id = settings::value(zoneSetting).toString().toUtf8();
    const QTimeZone zone = id.isEmpty() ? QTimeZone() : QTimeZone(id);
    return zone.isValid() ? std::optional(zone) : std::nullopt;
}

void saveZone(const std::optional<QTimeZone> &zone)
{
    settings::setValue(zoneSetting, zone ? QString::fromUtf8(zone->id()) : QString());
}

Millis offsetAt(Millis utc, const QTimeZone &zone)
{
    return 1s * zone.offsetFromUtc(QDateTime::fromMSecsSinceEpoch(utc.count(), QTimeZone::utc()));
}

QString offsetName(Millis utc, const QTimeZone &zone)
{
    const qint64 minutes = offsetAt(utc, zone) / 1min;
    if (minutes == 0)
        return u"UTC"_s;
    const QString hours = (minutes < 0 ? u"UTC-%1"_s : u"UTC+%1"_s).arg(std::abs(minutes) / 60);
    return minutes % 60 == 0 ? hours
                             : hours + u":%1"_s.arg(std::abs(minutes) % 60, 2, 10, QChar(u'0'));
}

QString zoneTitle()
{
    const QByteArray id = shownZone().id();
    return id.contains('/') && !id.startsWith("Etc/") && !id.contains(',')
               ? Tr::tr("%1 time").arg(cityOf(id))
               : offsetName(Instant::now().utc);
}

QString formatLocal(Millis utc, const QString &pattern)
{
    return formatUtc(utc + offsetAt(utc), pattern);
}

QString formatZoned(Millis utc, const QString &pattern)
{
    const QTimeZone zone = shownZone();
    return formatUtc(utc + offsetAt(utc, zone), pattern) + u' ' + offsetName(utc, zone);
}

bool isSameDay(Millis one, Millis other)
{
    return (one + offsetAt(one)) / 24h == (other + offsetAt(other)) / 24h;
}

bool isMidnight(Millis utc)
{
    return (utc + offsetAt(utc)) % 24h == 0ms;
}

} // namespace lagwarden
