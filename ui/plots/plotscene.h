// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/incident/timeline.h"
#include "core/store/grid.h"
#include "ui/plots/heatscale.h"
#include "ui/plots/timewindow.h"

#include <QRect>
#include <algorithm>

namespace lagwarden {

/// Everything that the plots show at one moment.
struct PlotScene
{
    GridPtr grid = std::make_shared<const Grid>();
    TimeWindow window;
    Metric metric = Metric::Backlog;
    HeatScale scale;
    std::optional<RowKey> selected;
    std::map<RowKey, QString> owners;
    Frame newest;                       ///< The latest poll; empty while stale.
    std::map<RowKey, FindingCode> tags; ///< Rows that a finding singles out.
    std::vector<RateSpans> rebuilt;     ///< Produce rates from timestamps, one entry a topic.
    TimelineEntries marks;
    std::optional<Millis> pointedAt; ///< The mark that was chosen on the timeline.
    bool isReplay = false;

    /// Gives the total produce rate from record timestamps where none was recorded, or else NaN.
    double rebuiltRate(int column) const
    {
        const Millis time = grid->columns.beginOf(column) + grid->columns.step / 2;
        double rate = rebuilt.empty() || !std::isnan(grid->totals[column].in) ? Cell::unknown : 0;
        for (const RateSpans &spans : rebuilt) {
            const auto span = std::ranges::upper_bound(*spans, time, {}, &RateSpan::to);
            rate += span != spans->end() && span->from <= time ? span->rate : Cell::unknown;
        }
        return rate;
    }

    std::vector<QRect> rectsWith(Cell::Flag flag, const QRect &rect) const
    {
        std::vector<QRect> runs;
        for (int column = 0; column < grid->columns.count; ++column) {
            if ((grid->totals[column].flags & flag) == 0)
                continue;
            const QRect its = columnRect(column, rect);
            if (column > 0 && (grid->totals[column - 1].flags & flag) != 0)
                runs.back().setRight(its.right());
            else
                runs.push_back(its);
        }
        return runs;
    }

    /// The value at the right edge, of a row or the totals. When live it is the headline's number
    /// rather than the last column's peak.
    Cell endCell(std::optional<int> row) const
    {
        if (window.isLive()) {
            if (!row)
                return newest.total;
            if (size_t(*row) < newest.rows.size() && newest.rows[*row] == grid->rows[*row])
                return newest.cells[*row];
            const auto [first, last] =
                std::equal_range(newest.rows.begin(), newest.rows.end(), grid->rows[*row]);
            return first == last ? Cell() : newest.cells[size_t(first - newest.rows.begin())];
        }
        const std::optional<int> column = grid->columns.columnAt(window.end() - 1ms);
        return column ? (row ? grid->cells[*row] : grid->totals)[*column] : Cell();
    }

    std::optional<int> selectedRow() const
    {
        const auto found = selected ? std::ranges::lower_bound(grid->rows, *selected, std::less())
                                    : grid->rows.end();
        return found == grid->rows.end() || *found != selected
                   ? std::nullopt
                   : std::optional(int(found - grid->rows.begin()));
    }
    /// What the line graphs show: the selected row, or else the totals.
    const std::vector<Cell> &lineCells() const
    {
        const std::optional<int> row = selectedRow();
        return row ? grid->cells[*row] : grid->totals;
    }
    bool hasSeveralTopics() const
    {
        return !grid->rows.empty() && grid->rows.front().name != grid->rows.back().name;
    }

    int xOf(Millis time, const QRect &rect) const
    {
        const double share = toSeconds(time - window.begin()) / toSeconds(window.span());
        return rect.left() + int(std::lround(std::clamp(share, 0.0, 1.0) * rect.width()));
    }
    QRect columnRect(int column, const QRect &rect) const
    {
        const int left = xOf(grid->columns.beginOf(column), rect);
        return {left, rect.top(), xOf(grid->columns.beginOf(column + 1), rect) - left,
                rect.height()};
    }
    /// Is false for a column before watching began, which is not to be drawn as missing data.
    bool wasWatched(int column) const
    {
        return grid->firstSample && grid->columns.beginOf(column + 1) > *grid->firstSample;
    }
};

} // namespace lagwarden
