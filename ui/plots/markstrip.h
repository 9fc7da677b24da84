// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/plotscene.h"

#include <span>

class QPainter;

namespace lagwarden {

/// Marks the timeline's events in a strip under the heatmap, with lines through the graphs.
class MarkStrip
{
public:
    static constexpr int height = 22;

    MarkStrip(const PlotScene &scene, const QRect &heatmap);

    QRect rect() const { return m_rect; }
    void paint(QPainter &painter, std::initializer_list<QRect> graphs) const;
    QString textAt(const QPoint &point) const;

private:
    std::span<const TimelineEntry> inSight() const;

    const PlotScene &m_scene;
    QRect m_rect;
};

} // namespace lagwarden
