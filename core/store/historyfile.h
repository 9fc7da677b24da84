// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/database.h"
#include "core/store/grid.h"
#include "core/store/historylimits.h"
#include "core/store/notablegroups.h"
#include "core/store/positions.h"
#include "core/store/sampler.h"
#include "core/store/seriestables.h"

#include <memory>

namespace lagwarden {

/// One cluster's samples and events in SQLite. Every sweep is kept for a while, and its peaks for
/// longer, so that any range is quick to read and the file stays bounded.
class HistoryFile
{
public:
    /// With no path, works in memory.
    static Result<std::unique_ptr<HistoryFile>> open(const QString &path);
    /// Files are named by cluster id, since one address may lead to several clusters in turn.
    static QString stemFor(const QString &directory, const QString &clusterId);

    Result<> record(const Assessment &assessment, const HistoryLimits &limits = {});
    Result<> add(const Event &event);
    /// Makes a group notable, from the next poll on.
    void noteRead(const QString &group) { m_notable.noteRead(group); }

    /// Finds the group's last position at or before `time`, however old it is.
    Result<std::optional<Position>> position(const QString &group, Millis time);
    Result<Grid> read(const Series &series, const TimeColumns &columns);
    /// Returns the finest samples that are left. A long range comes in parts: ask again from
    /// `upTo`.
    Result<Excerpt> excerpt(const ExcerptQuery &query);
    /// Returns the group's latest events and the cluster's gaps, in order of time.
    Result<Events> recentEvents(const QString &group);
    Result<std::optional<Millis>> lastSample();
    /// Returns the ranges in which the group has samples, each tier's apart, as far as they touch
    /// `range`.
    Result<std::vector<TimeRange>> watched(const QString &group, TimeRange range);

private:
    explicit HistoryFile(std::unique_ptr<Database> database);

    void resume(Millis now);
    void addPoll(const Assessment &assessment, const HistoryLimits &limits);
    qint64 addSweep(int tier, Millis begin, Millis end);
    void addSample(qint64 sweep, qint64 series, const Frame &frame, const QByteArray &groupSample);
    void summarise(int tier, Millis now);
    void summariseStep(int tier, Millis begin, Millis end);
    void fill(GridBuilder &builder, qint64 series, int tier, Millis from, Millis to);
    size_t copySamples(const QString &group, qint64 series, int tier, TimeRange ends,
                       Excerpt &excerpt);
    bool copyTier(int tier, const ExcerptQuery &query, Excerpt &excerpt);

    std::unique_ptr<Database> m_database;
    SeriesTables m_series;
    Sampler m_sampler;
    NotableGroups m_notable;
    Millis m_prunedAt{};
    Millis m_positionsAt{};
};

} // namespace lagwarden
