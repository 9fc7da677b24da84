// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/historyfile.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/store/framecodec.h"
#include "core/store/tiers.h"

#include <algorithm>

namespace lagwarden {
namespace {

constexpr qint64 clusterSeries = 0;
constexpr size_t maxCellsInExcerpt = 200'000;
constexpr int maxRecentEvents = 500;

Database::Format format()
{
    return {
        .applicationId = 0x4c574849, // "LWHI"
        .firstVersion = 3,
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
                " layout INTEGER NOT NULL, cells BLOB NOT NULL, vitals BLOB,"
                " UNIQUE(sweep, series))"_s,
                u"CREATE TABLE positions(at_ms INTEGER NOT NULL, series INTEGER NOT NULL,"
                " unjoined INTEGER NOT NULL, commit_interval_ms INTEGER, commits BLOB NOT NULL,"
                " UNIQUE(at_ms, series))"_s,
                u"CREATE TABLE events(at_ms INTEGER NOT NULL, code TEXT NOT NULL,"
                " subject TEXT NOT NULL, detail TEXT NOT NULL, who TEXT NOT NULL)"_s,
                u"CREATE INDEX events_by_subject ON events(subject, at_ms)"_s,
            },
            {}}}; // Version 4 has the same tables, but its tier 0 may keep some groups for longer.
}

qint64 stored(Millis time)
{
    return time.count();
}

} // namespace

HistoryFile::HistoryFile(std::unique_ptr<Database> database)
    : m_database(std::move(database))
    , m_series(*m_database)
{}

Result<std::unique_ptr<HistoryFile>> HistoryFile::open(const QString &path)
{
    Result<std::unique_ptr<Database>> database = Database::open(path, format());
    if (!database)
        return database.failure();
    // Pruning would otherwise write every freed page, and the log would stay that large.
    (*database)->scalar(u"PRAGMA secure_delete = OFF"_s);
    (*database)->scalar(u"PRAGMA journal_size_limit = 4000000"_s);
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

Result<> HistoryFile::record(const Assessment &assessment, const HistoryLimits &limits)
{
    const Millis now = assessment.at.utc;
    bool isOversized = false;
    Result<> outcome = m_database->transaction([&] {
        if (!m_sampler.hasBegun())
            resume(now);
        for (int tier = 1; tier < tiers::count; ++tier)
            summarise(tier, now);
        const bool isDue = std::chrono::abs(now - m_prunedAt) >= 10min;
        if (isDue) {
            tiers::pruneByAge(*m_database, now, limits);
            m_series.forget();
            m_prunedAt = now;
        }
        addPoll(assessment, limits);
        const bool hasShrunk = tiers::pruneBySize(*m_database, now, limits, m_notable.names());
        if (hasShrunk)
            m_series.forget();
        const qint64 allowed = tiers::allowedBytes(*m_database, limits);
        isOversized = (isDue || hasShrunk) && m_database->fileBytes() > allowed
                      && m_database->usedBytes() < allowed;
    });
    if (!outcome)
        m_series.forget();
    // Only a limit that was lowered leaves the file larger than it need be. Without disk space for
    // the copy that this takes, it stays so.
    if (outcome && isOversized)
        std::ignore = m_database->compact();
    return outcome;
}

/// Takes up from whoever recorded last. Findings take a while to come back, and their groups must
/// not lose their hour meanwhile.
void HistoryFile::resume(Millis now)
{
    m_sampler.resumeAfter(tiers::lastTime(*m_database, 0));
    for (const QString &group : tiers::sparedGroups(*m_database))
        m_notable.noteFinding(group, now);
}

void HistoryFile::addPoll(const Assessment &assessment, const HistoryLimits &limits)
{
    const Millis now = assessment.at.utc;
    const std::vector<bool> isStored = m_notable.choose(assessment, limits.partitionsPerPoll);
    const Sampler::Poll poll = m_sampler.take(assessment, isStored);
    const qint64 sweep = addSweep(0, poll.begin, now);
    addSample(sweep, clusterSeries, frameOf(assessment), {});
    for (const Sample &sample : poll.excerpt.samples)
        addSample(sweep, m_series.seriesId(sample.group), sample.frame,
                  encodeGroupSample(sample.groupSample));
    // A rollout is found again at the next start.
    for (const Event &event : poll.excerpt.events)
        (event.code == events::deploy ? events::addOnce : events::add)(*m_database, event);
    if (std::exchange(m_positionsAt, now) / positions::step == now / positions::step)
        return;
    for (size_t index = 0; const GroupLag &group : assessment.groups) {
        if (isStored[index++])
            positions::add(*m_database, m_series.seriesId(group.name), group, now);
    }
}

Result<> HistoryFile::add(const Event &event)
{
    // A colleague's deploy mark is offered again at each start.
    return m_database->transaction([&] {
        (event.code == events::deploy ? events::addOnce : events::add)(*m_database, event);
    });
}

qint64 HistoryFile::addSweep(int tier, Millis begin, Millis end)
{
    return m_database
        ->run(u"INSERT INTO sweeps(tier, begin_ms, end_ms) VALUES(?, ?, ?)"_s,
              {tier, stored(begin), stored(end)})
        .lastInsertId()
        .toLongLong();
}

void HistoryFile::addSample(qint64 sweep, qint64 series, const Frame &frame,
                            const QByteArray &groupSample)
{
    static const QString insert = u"INSERT INTO samples VALUES(?, ?, ?, ?, ?)"_s;
    m_database->run(insert, {sweep, series, m_series.layoutId(series, frame.rows),
                             encodeCells(frame), groupSample});
}

/// Writes the peaks of each finished step. A step with a gap gets a row for each side of it.
void HistoryFile::summarise(int tier, Millis now)
{
    const Millis step = tiers::steps.at(tier);
    const Millis finished = now - now % step;
    const Millis done =
        m_database
            ->scalarTime(u"SELECT max(end_ms) FROM sweeps WHERE tier = ? AND end_ms < ?"_s,
                         {tier, stored(finished)})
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
    struct Peaks
    {
        GridBuilder builder;
        qint64 layout = 0;
        Frame frame;
        QByteArray groupSample;
    };
    std::map<qint64, Peaks> allSeries;
    for (QSqlQuery &row = m_database->run(
             u"SELECT series, layout, cells, vitals, end_ms FROM sweeps CROSS JOIN samples"
             " ON sweep = id WHERE tier = ? AND end_ms > ? AND end_ms <= ?"_s,
             {tier - 1, stored(begin), stored(end)});
         row.next();) {
        const qint64 series = row.value(0).toLongLong();
        if (!allSeries.contains(series))
            allSeries.emplace(series, Peaks{GridBuilder({begin, end - begin, 1})});
        Peaks &peaks = allSeries.at(series);
        if (const qint64 layout = row.value(1).toLongLong(); peaks.layout != layout) {
            peaks.layout = layout;
            peaks.frame.rows = m_series.rowsOf(layout);
            peaks.builder.setRows(peaks.frame.rows);
        }
        if (decodeCells(row.value(2).toByteArray(), peaks.frame))
            peaks.builder.add(peaks.frame, begin, end);
        if (row.value(4).toLongLong() == stored(end))
            peaks.groupSample = row.value(3).toByteArray();
    }

    const qint64 sweep = addSweep(tier, begin, end);
    for (auto &[series, peaks] : allSeries) {
        Grid grid = peaks.builder.take();
        Frame frame{.rows = std::move(grid.rows), .total = grid.totals.front()};
        for (const std::vector<Cell> &row : grid.cells)
            frame.cells.push_back(row.front());
        addSample(sweep, series, frame, peaks.groupSample);
    }
}

void HistoryFile::fill(GridBuilder &builder, qint64 series, int tier, Millis from, Millis to)
{
    // The sample that reaches past `to` is the last one wanted.
    const Millis lastEnd =
        m_database
            ->scalarTime(u"SELECT min(end_ms) FROM sweeps WHERE tier = ? AND end_ms >= ?"_s,
                         {tier, stored(to)})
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
            frame.rows = m_series.rowsOf(id);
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
        m_series.forgetRead();
        const std::optional<qint64> id = series ? m_series.findSeries(*series) : clusterSeries;
        last = tiers::lastTime(*m_database, 0);
        // From the newest end backwards, each tier covers what the finer ones did not.
        Millis until = columns.end();
        for (int tier = 0; tier < tiers::count; ++tier) {
            const std::optional<Millis> oldest = tiers::firstTime(*m_database, tier);
            if (!oldest)
                continue;
            first = std::min(*oldest, first.value_or(*oldest));
            Millis from = std::max(
                columns.begin,
                tiers::wholeFrom(*m_database, tier, id.value_or(clusterSeries)).value_or(*oldest));
            if (tier + 1 < tiers::count && tiers::steps.at(tier + 1) <= columns.step)
                from = std::max(from, tiers::lastTime(*m_database, tier + 1).value_or(from));
            if (from < until && id)
                fill(builder, *id, tier, from, until);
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

/// Copies the samples that end after `ends.from` and no later than `ends.to`, and returns their
/// size in cells.
size_t HistoryFile::copySamples(const QString &group, qint64 series, int tier, TimeRange ends,
                                Excerpt &excerpt)
{
    size_t cells = 0;
    for (
        QSqlQuery &row = m_database->run(
            u"SELECT begin_ms, end_ms, layout, cells, vitals FROM sweeps CROSS JOIN samples"
            " ON sweep = id WHERE tier = ? AND end_ms > ? AND end_ms <= ? AND series = ? ORDER BY end_ms"_s,
            {tier, stored(ends.from), stored(ends.to), series});
        row.next();) {
        const Millis end(row.value(1).toLongLong());
        Sample sample{group,
                      Millis(row.value(0).toLongLong()),
                      std::min(end, excerpt.upTo),
                      Frame{.rows = m_series.rowsOf(row.value(2).toLongLong())},
                      end <= excerpt.upTo ? decodeGroupSample(row.value(4).toByteArray())
                                          : std::nullopt,
                      tier > 0};
        cells += sample.frame.rows.size() + 10;
        if (decodeCells(row.value(3).toByteArray(), sample.frame))
            excerpt.samples.push_back(std::move(sample));
    }
    return cells;
}

/// False when the excerpt is full.
bool HistoryFile::copyTier(int tier, const ExcerptQuery &query, Excerpt &excerpt)
{
    // A finer tier takes over where it begins.
    Millis until = Millis::max();
    for (int finer = 0; finer < tier; ++finer)
        until = std::min(until, tiers::wholeFrom(*m_database, finer).value_or(until));
    struct Source
    {
        QString group;
        qint64 series = 0;
        Millis pollsFrom{};
    };
    std::vector<Source> sources;
    for (const QString &group : query.groups) {
        if (const std::optional<qint64> id = m_series.findSeries(group))
            sources.push_back(
                {group, *id, tiers::wholeFrom(*m_database, 0, *id).value_or(Millis::max())});
    }

    size_t cells = 0;
    for (QSqlQuery &sweep =
             m_database->run(u"SELECT begin_ms, end_ms FROM sweeps WHERE tier = ? AND end_ms > ?"
                             " AND begin_ms < ? ORDER BY end_ms"_s,
                             {tier, stored(excerpt.upTo), stored(std::min(until, query.to))});
         excerpt.upTo < until && sweep.next();) {
        const Millis begin(sweep.value(0).toLongLong());
        const Millis end(sweep.value(1).toLongLong());
        const Millis from = std::exchange(excerpt.upTo, std::min(end, until));
        // A notable group may still have its polls where the others have only peaks.
        for (const auto &[group, series, pollsFrom] : sources)
            cells += pollsFrom <= begin
                         ? copySamples(group, series, 0, {from, excerpt.upTo}, excerpt)
                         : copySamples(group, series, tier, {from, end}, excerpt);
        if (cells > maxCellsInExcerpt)
            return false;
    }
    return true;
}

Result<Excerpt> HistoryFile::excerpt(const ExcerptQuery &query)
{
    Excerpt excerpt{.upTo = query.from};
    const auto copy = [&] {
        m_series.forgetRead();
        for (int tier = tiers::count - 1; tier >= 0 && excerpt.isWhole; --tier)
            excerpt.isWhole = copyTier(tier, query, excerpt);
        const auto append = [&excerpt](const Events &more) {
            excerpt.events.insert(excerpt.events.end(), more.begin(), more.end());
        };
        for (const QString &group : query.groups + QStringList{QString()}) {
            if (query.withState)
                append(events::stateAt(*m_database, group, query.from));
            append(events::between(*m_database, group, query.from, excerpt.upTo));
        }
    };
    if (const Result<> outcome = m_database->transaction(copy, false); !outcome)
        return outcome.failure();
    return excerpt;
}

Result<Events> HistoryFile::recentEvents(const QString &group)
{
    Events found;
    const auto readBoth = [&] {
        const auto latestOf = [this](const QString &subject, Millis from) {
            return events::between(*m_database, subject, from, Millis::max(), maxRecentEvents);
        };
        const Events own = latestOf(group, 0ms);
        const Events clusters =
            group.isEmpty() ? Events() : latestOf({}, own.empty() ? 0ms : own.front().at);
        std::ranges::merge(own, clusters, std::back_inserter(found), {}, &Event::at, &Event::at);
    };
    if (const Result<> outcome = m_database->transaction(readBoth, false); !outcome)
        return outcome.failure();
    return found;
}

Result<std::vector<TimeRange>> HistoryFile::watched(const QString &group, TimeRange range)
{
    std::vector<TimeRange> found;
    const auto readTiers = [&] {
        const std::optional<qint64> series = m_series.findSeries(group);
        // A peak covers its whole step, though the group may have been stored for only a part.
        Millis until = Millis::max();
        for (int tier = 0; series && tier < tiers::count; ++tier) {
            for (QSqlQuery &row = m_database->run(
                     u"SELECT begin_ms, end_ms FROM sweeps CROSS JOIN samples ON sweep = id"
                     " WHERE tier = ? AND end_ms > ? AND begin_ms < ? AND series = ?"_s,
                     {tier, stored(range.from), stored(std::min(range.to, until)), *series});
                 row.next();)
                found.push_back({Millis(row.value(0).toLongLong()),
                                 std::min(until, Millis(row.value(1).toLongLong()))});
            until = std::min(until, tiers::wholeFrom(*m_database, tier, *series).value_or(until));
        }
    };
    if (const Result<> outcome = m_database->transaction(readTiers, false); !outcome)
        return outcome.failure();
    return found;
}

Result<std::optional<Millis>> HistoryFile::lastSample()
{
    std::optional<Millis> last;
    const Result<> outcome =
        m_database->transaction([&] { last = tiers::lastTime(*m_database, 0); }, false);
    if (!outcome)
        return outcome.failure();
    return last;
}

} // namespace lagwarden
