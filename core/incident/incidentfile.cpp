// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/incidentfile.h"

#include "core/alarms/alarm.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/store/framecodec.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace lagwarden {
namespace {

constexpr qint64 maxEvents = 1'000'000;
/// A reader lets go of the file between parts, so that a recorder never waits long.
constexpr int samplesAtOnce = 500;

Database::Format incidentFormat()
{
    return {.applicationId = 0x4c57494e, // "LWIN"
            .migrations = {{
                u"CREATE TABLE events(at_ms INTEGER NOT NULL, code TEXT NOT NULL,"
                " subject TEXT NOT NULL, detail TEXT NOT NULL, who TEXT NOT NULL)"_s,
                u"CREATE INDEX events_by_subject ON events(subject, at_ms)"_s,
                u"CREATE TABLE groups(id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)"_s,
                u"CREATE TABLE layouts(id INTEGER PRIMARY KEY, row_keys BLOB NOT NULL UNIQUE)"_s,
                u"CREATE TABLE samples(series INTEGER NOT NULL, begin_ms INTEGER NOT NULL,"
                " end_ms INTEGER NOT NULL, thinned INTEGER NOT NULL, layout INTEGER NOT NULL,"
                " cells BLOB NOT NULL, vitals BLOB, UNIQUE(series, end_ms))"_s,
            }},
            .syncsFully = true};
}

Millis timeInColumn(const QVariant &column)
{
    return timeFrom(column.toLongLong());
}

Failure notWritten(const QString &path, const QString &cause)
{
    return {Tr::tr("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), cause),
            Tr::tr("Check the folder's permissions and the free space.")};
}

Result<> replaceWith(const QString &path, const QString &source)
{
    QFile from(source);
    QSaveFile to(path);
    if (!from.open(QIODevice::ReadOnly))
        return notWritten(path, from.errorString());
    bool isWritten = to.open(QIODevice::WriteOnly);
    while (isWritten && !from.atEnd())
        isWritten = to.write(from.read(1 << 20)) > 0;
    return isWritten && to.commit() ? Result<>() : notWritten(path, to.errorString());
}

} // namespace

IncidentFile::IncidentFile(std::unique_ptr<Database> database, QString path)
    : m_database(std::move(database))
    , m_series(*m_database)
    , m_path(std::move(path))
{}

Result<std::unique_ptr<IncidentFile>> IncidentFile::open(const QString &path,
                                                         Database::Access access)
{
    // Absolute, as SQLite gives names such as :memory: a meaning.
    const QFileInfo file(path);
    if (access == Database::Access::ReadOnly && !file.isFile())
        return Failure{Tr::tr("There is no file %1.").arg(QDir::toNativeSeparators(path))};
    Result<std::unique_ptr<Database>> database =
        Database::open(file.absoluteFilePath(), incidentFormat(), access);
    // A recorder that was killed in mid-commit leaves a journal, which only a writer can roll back.
    if (!database && access == Database::Access::ReadOnly && QFile::exists(path + u"-journal"_s)
        && Database::open(file.absoluteFilePath(), incidentFormat(), Database::Access::OneFile))
        database = Database::open(file.absoluteFilePath(), incidentFormat(), access);
    if (!database)
        return database.failure();
    return std::unique_ptr<IncidentFile>(
        new IncidentFile(std::move(*database), file.absoluteFilePath()));
}

Result<> IncidentFile::readInto(Incident &incident)
{
    qint64 row = m_rowsRead;
    Events added;
    bool isTooLong = false;
    const auto read = [&] {
        isTooLong = m_database->scalar(u"SELECT max(rowid) FROM events"_s).toLongLong() > maxEvents;
        if (!isTooLong)
            added = events::after(*m_database, row);
    };
    if (Result<> outcome = m_database->transaction(read, false); !outcome)
        return outcome;
    if (isTooLong)
        return Failure{Tr::tr("%1 has over %2 events, too many to be read.")
                           .arg(QDir::toNativeSeparators(m_path), formatExact(maxEvents))};
    m_rowsRead = row;
    incident.path = m_path;
    incident.id = QFileInfo(m_path).completeBaseName();
    incident.merge(added);
    return {};
}

Result<Incident> IncidentFile::load()
{
    Incident incident;
    m_rowsRead = 0;
    Result<> outcome = readInto(incident);
    const auto readGroups = [&] {
        for (QSqlQuery &row = m_database->run(u"SELECT name FROM groups ORDER BY name"_s);
             row.next();)
            incident.groups << row.value(0).toString();
    };
    if (outcome && incident.groups.isEmpty())
        outcome = m_database->transaction(readGroups, false);
    if (!outcome)
        return outcome.failure();
    if (!incident.declaredAt)
        return Failure{Tr::tr("%1 holds no incident.").arg(QDir::toNativeSeparators(m_path))};
    return incident;
}

Result<> IncidentFile::add(const Events &events)
{
    return m_database->transaction([&] {
        for (const Event &event : events) {
            // History brings the same mark again, and every window brings in the team's events.
            if (event.code == events::deploy || event.code == events::alarm || event.order != 0ms)
                events::addOnce(*m_database, event);
            else
                events::add(*m_database, event);
        }
    });
}

Result<> IncidentFile::add(const Excerpt &excerpt)
{
    Result<> outcome = m_database->transaction([&] {
        for (const Event &event : excerpt.events) {
            // A past that is rebuilt a second time has the same events at slightly other times.
            if (!event.values[u"rebuilt"].toBool() || !hasSampleAt(event.group, event.at))
                events::addOnce(*m_database, event);
        }
        for (const Sample &sample : excerpt.samples)
            addSample(sample);
    });
    if (!outcome)
        m_series.forget();
    return outcome;
}

bool IncidentFile::hasSampleAt(const QString &group, Millis time)
{
    const QVariant nextBegin = m_database->scalar(
        u"SELECT begin_ms FROM samples WHERE series = ? AND end_ms >= ? ORDER BY end_ms LIMIT 1"_s,
        {m_series.seriesId(group), qint64(time.count())});
    return !nextBegin.isNull() && nextBegin.toLongLong() < time.count();
}

/// A sample is taken if its last moment is not covered, and then for what is not.
void IncidentFile::addSample(const Sample &sample)
{
    const qint64 series = m_series.seriesId(sample.group);
    const qint64 end = sample.end.count();
    if (hasSampleAt(sample.group, sample.end))
        return;
    const QVariant lastEnd = m_database->scalar(
        u"SELECT max(end_ms) FROM samples WHERE series = ? AND end_ms < ?"_s, {series, end});
    m_database->run(u"INSERT OR IGNORE INTO samples VALUES(?, ?, ?, ?, ?, ?, ?)"_s,
                    {series, std::max<qint64>(sample.begin.count(), lastEnd.toLongLong()), end,
                     sample.isThinned, m_series.layoutId(series, sample.frame.rows),
                     encodeCells(sample.frame), encodeGroupSample(sample.groupSample)});
}

Result<std::optional<IncidentFile::Span>> IncidentFile::span()
{
    std::optional<Span> found;
    const auto read = [&] {
        QSqlQuery &row = m_database->run(
            u"SELECT min((SELECT begin_ms FROM samples WHERE series = id ORDER BY end_ms LIMIT 1)),"
            " max((SELECT max(end_ms) FROM samples WHERE series = id)) FROM groups"_s);
        if (row.next() && !row.value(0).isNull())
            found = {timeInColumn(row.value(0)),
                     std::max(timeInColumn(row.value(0)), timeInColumn(row.value(1)))};
    };
    if (const Result<> outcome = m_database->transaction(read, false); !outcome)
        return outcome.failure();
    return found;
}

Result<> IncidentFile::forEachSample(const QString &group, Millis from, Millis to,
                                     const std::function<void(const Sample &)> &visit)
{
    Sample sample{.group = group, .end = from};
    qint64 layout = 0;
    bool isDamaged = false;
    for (bool hasMore = true; hasMore && !isDamaged;) {
        hasMore = false;
        const auto readPart = [&] {
            QSqlQuery &row = m_database->run(
                u"SELECT begin_ms, end_ms, thinned, layout, cells, vitals FROM samples"
                " WHERE series = ? AND end_ms > ? ORDER BY end_ms LIMIT ?"_s,
                {m_series.findSeries(group).value_or(-1), qint64(sample.end.count()),
                 samplesAtOnce});
            for (int count = 1; row.next() && timeInColumn(row.value(0)) < to; ++count) {
                const Millis previous = std::exchange(sample.end, timeInColumn(row.value(1)));
                sample.begin = timeInColumn(row.value(0));
                sample.isThinned = row.value(2).toBool();
                if (const qint64 id = row.value(3).toLongLong(); std::exchange(layout, id) != id)
                    sample.frame.rows = m_series.rowsOf(id);
                sample.groupSample = decodeGroupSample(row.value(5).toByteArray());
                isDamaged = sample.end <= previous || sample.end < sample.begin
                            || !decodeCells(row.value(4).toByteArray(), sample.frame);
                if (isDamaged)
                    return;
                visit(sample);
                hasMore = count == samplesAtOnce;
            }
        };
        if (Result<> outcome = m_database->transaction(readPart, false); !outcome)
            return outcome;
    }
    if (isDamaged)
        return Failure{Tr::tr("%1 has a damaged sample.").arg(QDir::toNativeSeparators(m_path)),
                       Tr::tr("Ask for another copy.")};
    return {};
}

Result<Grid> IncidentFile::grid(const QString &group, const TimeColumns &columns, Millis until)
{
    const Result<std::optional<Span>> covered = span();
    if (!covered)
        return covered.failure();
    GridBuilder builder(columns);
    std::optional<std::vector<RowKey>> rows;
    const auto add = [&](const Sample &sample) {
        if (rows != sample.frame.rows)
            builder.setRows(*(rows = sample.frame.rows));
        builder.add(sample.frame, sample.begin, std::min(sample.end, until));
    };
    if (const Result<> read =
            forEachSample(group, columns.begin, std::min(columns.end(), until), add);
        !read)
        return read.failure();
    Grid grid = builder.take();
    grid.series = group;
    if (*covered) {
        grid.firstSample = (*covered)->first;
        grid.lastSample = std::min((*covered)->last, until);
    }
    return grid;
}

Result<> IncidentFile::exportTo(const QString &path)
{
    if (QFileInfo(path).canonicalFilePath() == QFileInfo(m_path).canonicalFilePath())
        return Failure{Tr::tr("That is the incident's own file."), Tr::tr("Choose another name.")};
    const QTemporaryDir scratch(QFileInfo(path).absolutePath() + u"/.lagwarden-export"_s);
    if (!scratch.isValid())
        return notWritten(path, scratch.errorString());
    const QString copy = scratch.filePath(u"copy"_s);
    if (const Result<> copied = m_database->copyTo(copy); !copied)
        return notWritten(path, copied.failure().what);
    {
        // What someone wrote in the postmortem and then took back is not exported.
        const auto database = Database::open(copy, incidentFormat(), Database::Access::OneFile);
        if (!database)
            return database.failure();
        Result<> cleaned = (*database)->transaction([&database] {
            (*database)->run(u"DELETE FROM events WHERE code = 'field' AND rowid NOT IN"
                             " (SELECT max(rowid) FROM events WHERE code = 'field'"
                             " GROUP BY json_extract(detail, '$.name'))"_s);
        });
        if (cleaned)
            cleaned = (*database)->compact();
        if (!cleaned)
            return cleaned;
    }
    return replaceWith(path, copy);
}

} // namespace lagwarden
