// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/historyfile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/store/framecodec.h"

#include <array>

namespace lagwarden {
namespace {

struct Tier
{
    Millis step; ///< Zero for single sweeps.
    Millis keptFor;
};

constexpr std::array<Tier, 3> tiers{{{0s, 1h}, {30s, 12h}, {5min, 7 * 24h}}};
constexpr int tierCount = int(tiers.size());
constexpr qint64 clusterSeries = 0;

Database::Format format()
{
    return {
        .applicationId = 0x4c574849, // "LWHI"
        .migrations = {
            {
                u"CREATE TABLE notes(key TEXT PRIMARY KEY, value TEXT NOT NULL)"_s,
                u"CREATE TABLE groups(id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE)"_s,
                u"CREATE TABLE layouts(id INTEGER PRIMARY KEY, row_keys BLOB NOT NULL UNIQUE)"_s,
                u"CREATE TABLE sweeps(id INTEGER PRIMARY KEY, tier INTEGER NOT NULL,"
                " begin_ms INTEGER NOT NULL, end_ms INTEGER NOT NULL)"_s,
                u"CREATE INDEX sweeps_by_time ON sweeps(tier, end_ms)"_s,
                // Keyed by sweep first, so that recording appends and touches few pages.
                u"CREATE TABLE samples(sweep INTEGER NOT NULL, series INTEGER NOT NULL,"
                " layout INTEGER NOT NULL, cells BLOB NOT NULL, UNIQUE(sweep, series))"_s,
            },
            {
                u"CREATE TABLE positions(at_ms INTEGER NOT NULL, series INTEGER NOT NULL,"
                " unjoined INTEGER NOT NULL, commit_interval_ms INTEGER, commits BLOB NOT NULL,"
                " UNIQUE(at_ms, series))"_s,
            }}};
}

qint64 stored(Millis time)
{
    return time.count();
}

std::optional<Millis> timeOf(const QVariant &value)
{
    return value.isNull() ? std::nullopt : std::optional(Millis(value.toLongLong()));
}

} // namespace

HistoryFile::HistoryFile(std::unique_ptr<Database> database)
    : m_database(std::move(database))
{}

Result<std::unique_ptr<HistoryFile>> HistoryFile::open(const QString &path)
{
    Result<std::unique_ptr<Database>> database = Database::open(path, format());
    if (!database)
        return database.failure();
    return std::unique_ptr<HistoryFile>(new HistoryFile(std::move(*database)));
}

QString HistoryFile::stemFor(const QString &directory, const QString &clusterId)
{
    return directory + u'/' + fileStemFor(clusterId);
}

Result<std::optional<Position>> HistoryFile::position(const QString &group, Millis time)
{
    std::optional<Position> found;
    const Result<> read =
        m_database->transaction([&] { found = positions::find(*m_database, group, time); }, false);
    if (!read)
        return read.failure();
    return found;
}

Result<> HistoryFile::record(const Assessment &assessment)
{
    // A sample holds since the one before it, unless polls were missed: then the gap stays open.
    const Millis end = assessment.at.utc;
    const Millis sinceLast = m_recordedAt ? end - m_recordedAt->utc : 0ms;
    const bool follows = sinceLast > 0ms && sinceLast <= 2 * m_pace + assessment.sweepDuration;
    const Millis begin = end - (follows ? sinceLast : assessment.pace);

    Result<> outcome = m_database->transaction([&] {
        for (int tier = 1; tier < tierCount; ++tier)
            summarise(tier, end);
        if (std::chrono::abs(end - m_prunedAt) >= 10min)
            prune(end);
        const qint64 sweep = addSweep(0, begin, end);
        addSample(sweep, clusterSeries, frameOf(assessment));
        for (const GroupLag &group : assessment.groups)
            addSample(sweep, seriesId(group.name), frameOf(group));
        if (std::exchange(m_positionsAt, end) / positions::step == end / positions::step)
            return;
        for (const GroupLag &group : assessment.groups)
            positions::add(*m_database, seriesId(group.name), group, end);
    });
    m_recordedAt = assessment.at;
    m_pace = assessment.pace;
    if (!outcome) {
        m_seriesIds.clear();
        m_layouts.clear();
    }
    return outcome;
}

qint64 HistoryFile::addSweep(int tier, Millis begin, Millis end)
{
    return m_database
        ->run(u"INSERT INTO sweeps(tier, begin_ms, end_ms) VALUES(?, ?, ?)"_s,
              {tier, stored(begin), stored(end)})
        .lastInsertId()
        .toLongLong();
}

void HistoryFile::addSample(qint64 sweep, qint64 series, const Frame &frame)
{
    Layout &layout = m_layouts[series];
    if (layout.id == 0 || layout.rows != frame.rows) {
        const QByteArray keys = encodeRows(frame.rows);
        m_database->run(u"INSERT OR IGNORE INTO layouts(row_keys) VALUES(?)"_s, {keys});
        layout = {
            m_database->scalar(u"SELECT id FROM layouts WHERE row_keys = ?"_s, {keys}).toLongLong(),
            frame.rows};
    }
    m_database->run(u"INSERT INTO samples VALUES(?, ?, ?, ?)"_s,
                    {sweep, series, layout.id, encodeCells(frame)});
}

qint64 HistoryFile::seriesId(const QString &group)
{
    qint64 &id = m_seriesIds[group];
    if (id == 0) {
        const QString name = group.isNull() ? u""_s : group; // A null string binds as NULL.
        m_database->run(u"INSERT OR IGNORE INTO groups(name) VALUES(?)"_s, {name});
        id = m_database->scalar(u"SELECT id FROM groups WHERE name = ?"_s, {name}).toLongLong();
    }
    return id;
}

std::optional<Millis> HistoryFile::firstTime(int tier)
{
    return timeOf(m_database->scalar(
        u"SELECT begin_ms FROM sweeps WHERE tier = ? ORDER BY end_ms LIMIT 1"_s, {tier}));
}

std::optional<Millis> HistoryFile::lastTime(int tier)
{
    return timeOf(m_database->scalar(u"SELECT max(end_ms) FROM sweeps WHERE tier = ?"_s, {tier}));
}

/// Writes the peaks of each finished step. A step with a gap gets a row for each side of it.
void HistoryFile::summarise(int tier, Millis now)
{
    const Millis step = tiers.at(tier).step;
    const Millis finished = now - now % step;
    const Millis done =
        timeOf(m_database->scalar(u"SELECT max(end_ms) FROM sweeps WHERE tier = ? AND end_ms < ?"_s,
                                  {tier, stored(finished)}))
            .value_or(0ms);
    std::vector<std::pair<Millis, Millis>> runs;
    QSqlQuery &sweeps = m_database->run(
        u"SELECT begin_ms, end_ms FROM sweeps WHERE tier = ? AND end_ms > ? AND end_ms < ? ORDER BY end_ms"_s,
        {tier - 1, stored(done), stored(finished)});
    while (sweeps.next()) {
        const Millis begin(sweeps.value(0).toLongLong());
        const Millis end(sweeps.value(1).toLongLong());
        if (!runs.empty() && begin <= runs.back().second && end / step == runs.back().second / step)
            runs.back().second = end;
        else
            runs.emplace_back(runs.empty() ? begin : std::max(begin, runs.back().second), end);
    }
    for (const auto &[begin, end] : runs)
        summariseStep(tier, begin, end);
}

void HistoryFile::summariseStep(int tier, Millis begin, Millis end)
{
    std::vector<qint64> allSeries;
    QSqlQuery &present =
        m_database->run(u"SELECT DISTINCT series FROM sweeps CROSS JOIN samples ON sweep = id"
                        " WHERE tier = ? AND end_ms > ? AND end_ms <= ?"_s,
                        {tier - 1, stored(begin), stored(end)});
    while (present.next())
        allSeries.push_back(present.value(0).toLongLong());

    const qint64 sweep = addSweep(tier, begin, end);
    for (const qint64 series : allSeries) {
        GridBuilder builder({begin, end - begin, 1});
        fill(builder, series, tier - 1, begin, end);
        Grid peaks = builder.take();
        Frame frame{.rows = std::move(peaks.rows), .total = peaks.totals.front()};
        for (const std::vector<Cell> &row : peaks.cells)
            frame.cells.push_back(row.front());
        addSample(sweep, series, frame);
    }
}

void HistoryFile::prune(Millis now)
{
    for (int tier = 0; tier < tierCount; ++tier) {
        const QVariantList old{tier, stored(now - tiers.at(tier).keptFor)};
        m_database->run(u"DELETE FROM samples WHERE sweep IN"
                        " (SELECT id FROM sweeps WHERE tier = ? AND end_ms < ?)"_s,
                        old);
        m_database->run(u"DELETE FROM sweeps WHERE tier = ? AND end_ms < ?"_s, old);
    }
    positions::prune(*m_database, now);
    // These two read every sample, so they run once a day.
    const QString day = QString::number(now / 24h);
    if (m_database->scalar(u"SELECT value FROM notes WHERE key = 'tidied'"_s).toString() != day) {
        m_database->run(u"INSERT OR REPLACE INTO notes VALUES('tidied', ?)"_s, {day});
        m_database->run(u"DELETE FROM layouts WHERE id NOT IN (SELECT layout FROM samples)"_s);
        m_database->run(u"DELETE FROM groups WHERE id NOT IN"
                        " (SELECT series FROM samples UNION SELECT series FROM positions)"_s);
    }
    m_seriesIds.clear();
    m_layouts.clear();
    m_prunedAt = now;
}

void HistoryFile::fill(GridBuilder &builder, qint64 series, int tier, Millis from, Millis to)
{
    // The sample that reaches past `to` is the last one wanted.
    const Millis lastEnd =
        timeOf(
            m_database->scalar(u"SELECT min(end_ms) FROM sweeps WHERE tier = ? AND end_ms >= ?"_s,
                               {tier, stored(to)}))
            .value_or(to);
    QSqlQuery &samples = m_database->run(
        u"SELECT begin_ms, end_ms, layout, cells FROM sweeps CROSS JOIN samples ON sweep = id"
        " WHERE tier = ? AND end_ms > ? AND end_ms <= ? AND begin_ms < ? AND series = ?"_s,
        {tier, stored(from), stored(lastEnd), stored(to), series});
    Frame frame;
    std::optional<qint64> layout;
    while (samples.next()) {
        if (const qint64 id = samples.value(2).toLongLong(); layout != id) {
            layout = id;
            const QVariant keys =
                m_database->scalar(u"SELECT row_keys FROM layouts WHERE id = ?"_s, {id});
            frame.rows = decodeRows(keys.toByteArray()).value_or(std::vector<RowKey>());
            builder.setRows(frame.rows);
        }
        if (decodeCells(samples.value(3).toByteArray(), frame)) {
            builder.add(frame, std::max(from, Millis(samples.value(0).toLongLong())),
                        std::min(to, Millis(samples.value(1).toLongLong())));
        }
    }
}

Result<Grid> HistoryFile::read(const Series &series, const TimeColumns &columns)
{
    GridBuilder builder(columns);
    std::optional<Millis> first;
    std::optional<Millis> last;
    const auto readTiers = [&] {
        const QVariant id =
            series ? m_database->scalar(u"SELECT id FROM groups WHERE name = coalesce(?, '')"_s,
                                        {*series})
                   : clusterSeries;
        last = lastTime(0);
        // From the newest end backwards, each tier covers what the finer ones did not.
        Millis until = columns.end();
        for (int tier = 0; tier < tierCount; ++tier) {
            const std::optional<Millis> oldest = firstTime(tier);
            if (!oldest)
                continue;
            first = std::min(*oldest, first.value_or(*oldest));
            Millis from = std::max(columns.begin, *oldest);
            if (tier + 1 < tierCount && tiers.at(tier + 1).step <= columns.step)
                from = std::max(from, lastTime(tier + 1).value_or(from));
            if (from < until && !id.isNull())
                fill(builder, id.toLongLong(), tier, from, until);
            until = std::min(until, from);
        }
    };
    if (const Result<> outcome = m_database->transaction(readTiers, false); !outcome)
        return outcome.failure();
    Grid grid = builder.take();
    grid.series = series;
    grid.firstSample = first;
    grid.lastSample = last;
    return grid;
}

} // namespace lagwarden
