// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/tiers.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/positions.h"

#include <algorithm>

namespace lagwarden::tiers {
namespace {

/// How long the two finer tiers last while the size limit allows it.
constexpr std::array<Millis, 2> detailKeptFor{1h, 12h};
/// The least share of detailKeptFor. It leaves each tier long enough to be summarised into the
/// next.
constexpr double minShare = 0.03;

void dropSweeps(Database &database, int tier, Millis before)
{
    const QVariantList old{tier, qint64(before.count())};
    database.run(u"DELETE FROM samples WHERE sweep IN"
                 " (SELECT id FROM sweeps WHERE tier = ? AND end_ms < ?)"_s,
                 old);
    database.run(u"DELETE FROM sweeps WHERE tier = ? AND end_ms < ?"_s, old);
}

/// Before this time, tier 0 has only the groups that were spared.
Millis thinnedUntil(Database &database)
{
    return database.scalarTime(u"SELECT value FROM notes WHERE key = ?"_s, {u"thinned"_s})
        .value_or(0ms);
}

void spare(Database &database, const QStringList &groups)
{
    database.run(u"CREATE TEMP TABLE IF NOT EXISTS spared(series INTEGER PRIMARY KEY)"_s);
    database.run(u"DELETE FROM spared"_s);
    for (const QString &group : groups)
        database.run(u"INSERT INTO spared SELECT id FROM groups WHERE name = ?"_s, {group});
}

/// Drops the polls before `time` of all series but those given to spare().
void thinPolls(Database &database, Millis time)
{
    const qint64 until = std::max(time, thinnedUntil(database)).count();
    database.run(u"DELETE FROM samples WHERE series NOT IN spared AND sweep IN"
                 " (SELECT id FROM sweeps WHERE tier = 0 AND end_ms < ?)"_s,
                 {qint64(time.count())});
    database.run(u"INSERT OR REPLACE INTO notes VALUES('thinned', ?)"_s, {until});
}

/// Keeps the spared polls within `maxBytes`, so that many findings at once do not cost the peaks.
void limitSpared(Database &database, double maxBytes)
{
    constexpr int bytesForEachRow = 60;
    const Millis until = thinnedUntil(database);
    const double bytes =
        database
            .scalar(u"SELECT total(length(cells) + ?) FROM sweeps CROSS JOIN samples"
                    " ON sweep = id WHERE tier = 0 AND end_ms < ?"_s,
                    {bytesForEachRow, qint64(until.count())})
            .toDouble();
    if (bytes > maxBytes) {
        const Millis held = until - firstTime(database, 0).value_or(until);
        dropSweeps(database, 0, until - fromSeconds(toSeconds(held) * maxBytes / bytes));
    }
}

/// Each change in the list of groups leaves a layout, which on a large cluster is megabytes long.
void dropUnusedLayouts(Database &database)
{
    database.run(u"DELETE FROM layouts WHERE id NOT IN (SELECT layout FROM samples)"_s);
}

Millis detailBegins(Millis now, int tier, double share)
{
    return now - fromSeconds(share * toSeconds(detailKeptFor.at(tier)));
}

/// Shortens tier 1 and the positions. Tier 0 is left to the caller.
void keepPeaks(Database &database, Millis now, double share)
{
    dropSweeps(database, 1, detailBegins(now, 1, share));
    positions::thin(database, detailBegins(now, 0, share), detailBegins(now, 1, share));
}

void dropAllBefore(Database &database, Millis time)
{
    for (int tier = 0; tier < count; ++tier)
        dropSweeps(database, tier, time);
    positions::dropBefore(database, time);
    database.run(u"DELETE FROM events WHERE at_ms < ?"_s, {qint64(time.count())});
}

/// Time that nobody watched does not add to the allowed size.
Millis timeCovered(Database &database)
{
    return Millis(
        database.scalar(u"SELECT sum(end_ms - begin_ms) FROM sweeps WHERE tier = ?"_s, {count - 1})
            .toLongLong());
}

} // namespace

std::optional<Millis> firstTime(Database &database, int tier)
{
    return database.scalarTime(
        u"SELECT begin_ms FROM sweeps WHERE tier = ? ORDER BY end_ms LIMIT 1"_s, {tier});
}

std::optional<Millis> wholeFrom(Database &database, int tier)
{
    if (tier > 0)
        return firstTime(database, tier);
    const std::optional<Millis> begin = database.scalarTime(
        u"SELECT begin_ms FROM sweeps WHERE tier = 0 AND end_ms >= ? ORDER BY end_ms LIMIT 1"_s,
        {qint64(thinnedUntil(database).count())});
    return begin ? begin : lastTime(database, 0);
}

std::optional<Millis> wholeFrom(Database &database, int tier, qint64 series)
{
    const std::optional<Millis> spared =
        tier > 0 ? std::nullopt
                 : database.scalarTime(
                       u"SELECT begin_ms FROM sweeps CROSS JOIN samples ON sweep = id"
                       " WHERE tier = 0 AND end_ms < ? AND series = ? ORDER BY end_ms LIMIT 1"_s,
                       {qint64(thinnedUntil(database).count()), series});
    return spared ? spared : wholeFrom(database, tier);
}

QStringList sparedGroups(Database &database)
{
    QStringList names;
    for (
        QSqlQuery &row = database.run(
            u"SELECT name FROM samples JOIN groups ON series = groups.id WHERE sweep ="
            " (SELECT id FROM sweeps WHERE tier = 0 AND end_ms < ? ORDER BY end_ms DESC LIMIT 1)"_s,
            {qint64(thinnedUntil(database).count())});
        row.next();)
        names << row.value(0).toString();
    return names;
}

std::optional<Millis> lastTime(Database &database, int tier)
{
    return database.scalarTime(u"SELECT max(end_ms) FROM sweeps WHERE tier = ?"_s, {tier});
}

void pruneByAge(Database &database, Millis now, const HistoryLimits &limits)
{
    dropSweeps(database, 0, detailBegins(now, 0, 1));
    keepPeaks(database, now, 1);
    dropAllBefore(database, now - limits.days * 24h);

    // These two read every sample, so they run once a day.
    const QString day = QString::number(now / 24h);
    if (database.scalar(u"SELECT value FROM notes WHERE key = 'tidied'"_s).toString() != day) {
        database.run(u"INSERT OR REPLACE INTO notes VALUES('tidied', ?)"_s, {day});
        dropUnusedLayouts(database);
        database.run(u"DELETE FROM groups WHERE id NOT IN"
                     " (SELECT series FROM samples UNION SELECT series FROM positions)"_s);
    }
}

qint64 allowedBytes(Database &database, const HistoryLimits &limits)
{
    const double days =
        std::clamp(toSeconds(timeCovered(database)) / toSeconds(24h), 1.0, double(limits.days));
    return qint64(days * limits.megabytesPerDay * 1e6);
}

bool pruneBySize(Database &database, Millis now, const HistoryLimits &limits,
                 const QStringList &notable)
{
    // The margin is for the write-ahead log and the next sweep.
    const auto isOver = [&](double share) {
        return double(database.usedBytes()) > share * double(allowedBytes(database, limits));
    };
    if (!isOver(0.91))
        return false;
    const auto heldFor = [&](int tier) { return now - wholeFrom(database, tier).value_or(now); };
    double share = 0;
    for (int tier = 0; tier < 2; ++tier)
        share = std::max(share, toSeconds(heldFor(tier)) / toSeconds(detailKeptFor.at(tier)));
    share = std::min(share, 1.0);
    const auto allowed = double(allowedBytes(database, limits));
    const bool hasManyLayouts =
        database.scalar(u"SELECT total(length(row_keys)) FROM layouts"_s).toDouble() > allowed / 20;
    const auto isStillOver = [&] {
        if (hasManyLayouts)
            dropUnusedLayouts(database);
        return isOver(0.87);
    };
    spare(database, notable);
    do { // At least once, for the groups that have ceased to be notable.
        share = std::max(minShare, share * 0.92);
        thinPolls(database, detailBegins(now, 0, share));
        limitSpared(database, allowed / 3);
        keepPeaks(database, now, share);
    } while (isStillOver() && share > minShare);
    for (share = 1; share > minShare && isStillOver();) {
        share = std::max(minShare, share * 0.92);
        dropSweeps(database, 0, detailBegins(now, 0, share));
    }
    for (Millis kept = heldFor(count - 1); kept > 20min && isStillOver();) {
        kept = kept * 9 / 10;
        dropAllBefore(database, now - kept);
    }
    return true;
}

} // namespace lagwarden::tiers
