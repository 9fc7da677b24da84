// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/plotscene.h"

class QPainter;

namespace lagwarden {

/// Gives `P7`, `orders P7` among several topics, or a group's name.
QString rowLabel(const PlotScene &scene, const RowKey &row);

/// The box that shows the exact values under the pointer.
struct Readout
{
    QString title;
    QString time;
    std::vector<std::pair<QString, QString>> lines;

    /// Reads one row of the heatmap or, with no `row`, what the line graphs show.
    static Readout at(const PlotScene &scene, std::optional<int> row, int column);

    void paint(QPainter &painter, const QPoint &pointer, const QRect &bounds) const;
};

} // namespace lagwarden
