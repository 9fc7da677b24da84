// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/frame.h"

#include <QHash>

namespace lagwarden {

class Database;

/// Maps groups and their lists of rows to the ids in the `groups` and `layouts` tables, so that a
/// sample need not spell them out.
class SeriesTables
{
public:
    explicit SeriesTables(Database &database)
        : m_database(database)
    {}

    /// These two insert the group or layout if it is new.
    qint64 seriesId(const QString &group);
    qint64 layoutId(qint64 series, const std::vector<RowKey> &rows);

    std::optional<qint64> findSeries(const QString &group);
    /// Empty when the layout is missing or damaged.
    std::vector<RowKey> rowsOf(qint64 layout);

    /// Drops the cached ids. Call it after a rollback, or a deletion from either table.
    void forget();
    /// Call it before a read, as another process may have given a layout's id to a new one.
    void forgetRead() { m_lastRead = {}; }

private:
    struct Layout
    {
        qint64 id = 0;
        std::vector<RowKey> rows;
    };

    Database &m_database;
    QHash<QString, qint64> m_seriesIds;
    QHash<qint64, Layout> m_layouts; ///< Caches the latest layout of each series.
    Layout m_lastRead;
};

} // namespace lagwarden
