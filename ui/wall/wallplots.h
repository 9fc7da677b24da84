// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/wallcontroller.h"
#include "ui/plots/heatscale.h"
#include <QRect>

class QPainter;

namespace lagwarden::wall {

/// Paints the war-room screen's heatmap above its rates, on one time axis.
class Plots
{
public:
    Plots(QPainter &painter, const QRect &panel, const WallScene &scene, const HeatScale &scale);

    void paint();

private:
    double xOf(Millis time) const;
    QRectF columnsRect(int first, int end, const QRect &area) const;
    QRect labelRect(int top, int height) const;
    QImage heatImage(int bands) const;
    void paintTitle();
    void paintHeatmap();
    void paintRowLabels();
    void paintRates();
    void paintAxis();
    /// Hatches each run of columns, from the first sample on, for which the test holds.
    void hatchWhere(const QRect &area, const std::function<bool(int)> &test);

    QPainter &m_painter;
    QRect m_panel;
    const WallScene &m_scene;
    const Grid &m_grid;
    const WallCluster &m_cluster;
    HeatScale m_scale;
    QRect m_heat;
    QRect m_rates;
};

} // namespace lagwarden::wall
