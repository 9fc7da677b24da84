// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/seriestables.h"

#include "core/base/text.h"
#include "core/store/database.h"
#include "core/store/framecodec.h"

namespace lagwarden {

qint64 SeriesTables::seriesId(const QString &group)
{
    qint64 &id = m_seriesIds[group];
    if (id == 0) {
        // A null string binds as NULL.
        m_database.run(u"INSERT OR IGNORE INTO groups(name) VALUES(coalesce(?, ''))"_s, {group});
        id = findSeries(group).value_or(0);
    }
    return id;
}

qint64 SeriesTables::layoutId(qint64 series, const std::vector<RowKey> &rows)
{
    Layout &layout = m_layouts[series];
    if (layout.id == 0 || layout.rows != rows) {
        const QByteArray keys = encodeRows(rows);
        m_database.run(u"INSERT OR IGNORE INTO layouts(row_keys) VALUES(?)"_s, {keys});
        layout = {
            m_database.scalar(u"SELECT id FROM layouts WHERE row_keys = ?"_s, {keys}).toLongLong(),
            rows};
    }
    return layout.id;
}

std::optional<qint64> SeriesTables::findSeries(const QString &group)
{
    const QVariant id =
        m_database.scalar(u"SELECT id FROM groups WHERE name = coalesce(?, '')"_s, {group});
    return id.isNull() ? std::nullopt : std::optional(id.toLongLong());
}

std::vector<RowKey> SeriesTables::rowsOf(qint64 layout)
{
    if (m_lastRead.id != layout) {
        const QVariant keys =
            m_database.scalar(u"SELECT row_keys FROM layouts WHERE id = ?"_s, {layout});
        m_lastRead = {layout, decodeRows(keys.toByteArray()).value_or(std::vector<RowKey>())};
    }
    return m_lastRead.rows;
}

void SeriesTables::forget()
{
    m_seriesIds.clear();
    m_layouts.clear();
    m_lastRead = {};
}

} // namespace lagwarden
