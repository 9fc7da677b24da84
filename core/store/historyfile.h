// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/database.h"
#include "core/store/grid.h"
#include "core/store/positions.h"

#include <QHash>

namespace lagwarden {

/// One cluster's samples in SQLite. Every sweep is kept for a while, and its peaks for longer, so
/// that any range is quick to read and the file stays bounded.
class HistoryFile
{
public:
    /// With no path, works in memory.
    static Result<std::unique_ptr<HistoryFile>> open(const QString &path);

    /// Files are named by cluster id, since one address may lead to several clusters in turn.
    static QString stemFor(const QString &directory, const QString &clusterId);

    Result<> record(const Assessment &assessment);
    /// The last at or before `time`, however long before.
    Result<std::optional<Position>> position(const QString &group, Millis time);
    Result<Grid> read(const Series &series, const TimeColumns &columns);

private:
    struct Layout
    {
        qint64 id = 0;
        std::vector<RowKey> rows;
    };

    explicit HistoryFile(std::unique_ptr<Database> database);

    qint64 addSweep(int tier, Millis begin, Millis end);
    void addSample(qint64 sweep, qint64 series, const Frame &frame);
    qint64 seriesId(const QString &group);
    void summarise(int tier, Millis now);
    void summariseStep(int tier, Millis begin, Millis end);
    void prune(Millis now);
    void fill(GridBuilder &builder, qint64 series, int tier, Millis from, Millis to);
    std::optional<Millis> firstTime(int tier);
    std::optional<Millis> lastTime(int tier);

    std::unique_ptr<Database> m_database;
    QHash<QString, qint64> m_seriesIds;
    QHash<qint64, Layout> m_layouts; ///< The latest of each series.
    std::optional<Instant> m_recordedAt;
    Millis m_pace{};
    Millis m_prunedAt{};
    Millis m_positionsAt{};
};

} // namespace lagwarden
