// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/grid.h"

#include <algorithm>

namespace lagwarden {

TimeColumns TimeColumns::covering(Millis from, Millis to, int max)
{
    constexpr Millis unit = 500ms;
    const Millis step =
        unit * std::max<qint64>(1, ((to - from) / std::max(max, 1) + unit - 1ms) / unit);
    const Millis begin = from - from % step;
    return {begin, step, int((to - begin) / step) + 1};
}

std::optional<int> TimeColumns::columnAt(Millis utc) const
{
    if (utc < begin || utc >= end())
        return std::nullopt;
    return int((utc - begin) / step);
}

GridBuilder::GridBuilder(const TimeColumns &columns)
    : m_grid{.columns = columns, .totals = std::vector<Cell>(size_t(columns.count))}
{}

GridBuilder::GridBuilder(Grid grid)
    : m_grid(std::move(grid))
{
    for (size_t row = 0; row < m_grid.rows.size(); ++row)
        m_rows.emplace_hint(m_rows.end(), m_grid.rows[row], std::move(m_grid.cells[row]));
    m_grid.rows.clear();
    m_grid.cells.clear();
}

void GridBuilder::setRows(const std::vector<RowKey> &rows)
{
    mergePending();
    m_targets.clear();
    m_targets.reserve(rows.size());
    auto next = m_rows.begin();
    for (const RowKey &row : rows) {
        while (std::max(m_rows.size(), rows.size() - 1) * size_t(m_grid.columns.count) > maxCells
               && m_grid.columns.count > 1)
            halveColumns();
        next = m_rows.try_emplace(next, row, size_t(m_grid.columns.count));
        m_targets.push_back(&next++->second);
    }
}

void GridBuilder::halveColumns()
{
    const auto halve = [](std::vector<Cell> &cells) {
        std::vector<Cell> wider((cells.size() + 1) / 2);
        for (size_t column = 0; column < cells.size(); ++column)
            wider[column / 2].merge(cells[column]);
        cells = std::move(wider);
    };
    halve(m_grid.totals);
    for (auto &[key, cells] : m_rows)
        halve(cells);
    m_grid.columns.step *= 2;
    m_grid.columns.count = int(m_grid.totals.size());
}

void GridBuilder::add(const Frame &frame, Millis begin, Millis end)
{
    const TimeColumns &columns = m_grid.columns;
    const auto first = columns.columnAt(std::max(begin, columns.begin));
    const auto last = columns.columnAt(std::min(end, columns.end()) - 1ms);
    if (!first || !last)
        return;
    for (int column = *first; column <= *last; ++column)
        m_grid.totals[column].merge(frame.total);
    constexpr size_t framesTogether = 16;
    if (m_pending.empty() || m_pending.back().first != *first || m_pending.back().last != *last) {
        if (m_pending.size() == framesTogether)
            mergePending();
        m_pending.push_back({frame.cells, *first, *last});
        return;
    }
    for (size_t row = 0; row < m_targets.size(); ++row)
        m_pending.back().cells[row].merge(frame.cells[row]);
}

void GridBuilder::mergePending()
{
    for (size_t row = 0; row < m_targets.size(); ++row) {
        for (const auto &[cells, first, last] : m_pending) {
            for (int column = first; column <= last; ++column)
                (*m_targets[row])[column].merge(cells[row]);
        }
    }
    m_pending.clear();
}

Grid GridBuilder::take()
{
    mergePending();
    for (auto &[key, cells] : m_rows) {
        m_grid.rows.push_back(key);
        m_grid.cells.push_back(std::move(cells));
    }
    m_rows.clear();
    m_targets.clear();
    return std::move(m_grid);
}

} // namespace lagwarden
