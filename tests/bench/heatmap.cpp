// SPDX-License-Identifier: GPL-3.0-or-later
// Redrawing the plots at 1080p from a new grid of 2,000 partitions by 720 samples.
#include "tests/bench/figures.h"
#include "tests/bench/parts.h"
#include "ui/plots/plotstack.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QTest>

namespace lagwarden::bench {
namespace {

/// Without graphs, their lines lie flat at zero.
GridPtr noisyGrid(Millis end, bool withGraphs, QRandomGenerator &random)
{
    constexpr int columns = 720;
    Grid grid{.series = "wide",
              .columns = {end - columns * 10s, 10s, columns},
              .firstSample = 0ms,
              .lastSample = end};
    const auto row = [&random] {
        std::vector<Cell> cells(columns);
        for (Cell &cell : cells)
            cell = {std::pow(10, random.bounded(6.0)), float(random.bounded(900.0)),
                    float(random.bounded(900.0))};
        return cells;
    };
    for (int partition = 0; partition < 2000; ++partition) {
        grid.rows.push_back({"events", partition});
        grid.cells.push_back(row());
        if (partition < 600) // An outage, which is hatched.
            std::fill_n(grid.cells.back().begin() + 300, 60, Cell());
    }
    grid.totals.resize(columns, {0, 0, 0});
    for (int column = 0; column < columns && withGraphs; ++column)
        grid.totals[column] = {1e6 + column * 1e3 + random.bounded(5e4),
                               float(9000 + random.bounded(900)),
                               float(8000 + random.bounded(900))};
    return std::make_shared<const Grid>(std::move(grid));
}

} // namespace

void measureHeatmap()
{
    applySavedTheme();
    const Millis end = Instant::now().utc;
    PlotScene scene;
    scene.window.choosePreset(3);
    scene.window.follow(end);
    PlotStack plot(scene);
    plot.setGeometry(0, 0, 1920, 1080);
    plot.show();
    if (!QTest::qWaitForWindowExposed(&plot))
        qFatal("The plot did not appear.");

    QRandomGenerator random(1);
    const auto redraws = [&](bool withGraphs) {
        std::array<GridPtr, 3> grids;
        std::ranges::generate(grids, [&] { return noisyGrid(end, withGraphs, random); });
        return sample(201, [&, turn = size_t()]() mutable {
            QTest::qWait(20);
            scene.grid = grids.at(turn++ % grids.size());
            return millisecondsOf([&plot] {
                plot.refresh();
                QApplication::sendPostedEvents(); // Paints, and hands the pixels to the display.
            });
        });
    };
    verdict("under 16 ms",
            report("Heatmap of 2,000 partitions by 720 samples at 1080p", "ms", redraws(false))
                < 16);
    report("The same with three jagged graphs below it", "ms", redraws(true));
}

} // namespace lagwarden::bench
