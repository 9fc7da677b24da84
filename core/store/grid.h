// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/store/frame.h"

#include <span>

namespace lagwarden {

/// A plot's time axis, divided into equal steps of UTC.
struct TimeColumns
{
    Millis begin{};
    Millis step = 1s;
    int count = 0;

    /// Covers the span with at most about `max` columns. They lie at fixed multiples of their step,
    /// so that old cells do not flicker as the window moves.
    static TimeColumns covering(Millis from, Millis to, int max);

    Millis end() const { return begin + count * step; }
    Millis beginOf(int column) const { return begin + column * step; }
    std::optional<int> columnAt(Millis utc) const;
};

/// A series laid out for plotting: rows by time.
struct Grid
{
    Series series;
    TimeColumns columns;
    std::vector<RowKey> rows;
    std::vector<std::vector<Cell>> cells; ///< Indexed by row, then column.
    std::vector<Cell> totals;             ///< There is one total for each column.
    std::optional<Millis> firstSample;    ///< Before it, nobody was watching.
    std::optional<Millis> lastSample;
};

using GridPtr = std::shared_ptr<const Grid>;

/// Merges frames, whose rows may differ, into one grid. Very many rows get fewer, wider columns
/// than were asked for.
class GridBuilder
{
public:
    explicit GridBuilder(const TimeColumns &columns);
    /// Goes on with a grid that was taken.
    explicit GridBuilder(Grid grid);

    /// Sets the rows of the frames that are added from now on.
    void setRows(const std::vector<RowKey> &rows);
    /// Adds a frame that holds from just after `begin` until `end`.
    void add(const Frame &frame, Millis begin, Millis end);
    Grid take();

    static constexpr size_t maxCells = 1'500'000;

private:
    /// A frame's cells, and the columns that they go into.
    struct Pending
    {
        std::vector<Cell> cells;
        int first = 0;
        int last = 0;
    };

    void mergePending();
    void halveColumns();

    Grid m_grid;
    std::map<RowKey, std::vector<Cell>> m_rows;
    std::vector<std::vector<Cell> *> m_targets;
    std::vector<Pending> m_pending; ///< Several frames go in together, as rows lie far apart.
};

} // namespace lagwarden
