// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/plotscene.h"
#include <QRect>

class QCPAxisRect;
class QCPColorMap;
class QPainter;

namespace lagwarden {

/// Draws the heatmap: a row for each partition or group, coloured over time. Where rows outnumber
/// the pixels they merge into bands that show their worst.
class HeatmapPane
{
public:
    HeatmapPane(QCPAxisRect *area, const PlotScene &scene);

    /// Shares the height among the rows. The slower fill() must follow before a paint.
    void layOut();
    void fill();
    QRect rect() const;
    int labelWidth() const;

    /// Returns the worst row of the band at `y`.
    std::optional<int> rowAt(int y, int column) const;
    QRect bandRect(int row) const;

    void paintUnder(QPainter &painter) const;
    void paintOver(QPainter &painter) const;

private:
    int firstRowOf(int band) const;
    int worstRow(int first, int end, int column) const;
    QRect rectOf(const QRect &cells) const;
    void paintPartlyKnown(QPainter &painter) const;
    void paintUnwatched(QPainter &painter) const;
    void paintDividers(QPainter &painter) const;
    void paintLabels(QPainter &painter) const;
    void paintLabel(QPainter &painter, int row, bool withTopic, bool strong) const;
    void paintMargin(QPainter &painter) const;

    const PlotScene &m_scene;
    QCPAxisRect *m_area;
    QCPColorMap *m_map;
    int m_rowCount = 0;
    int m_bandCount = 0;
    QRect m_unknown;                  ///< Bounds the cells with no value, in columns and bands.
    std::vector<QRect> m_partlyKnown; ///< Runs of cells that lack some value, in the same units.
};

} // namespace lagwarden
