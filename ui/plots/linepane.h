// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/plotscene.h"

class QCPAxisRect;
class QCPGraph;
class QPainter;

namespace lagwarden {

/// A line graph of the backlog, or of the produce and consume rates, on an axis from zero.
class LinePane
{
public:
    LinePane(QCPAxisRect *area, const PlotScene &scene, const std::vector<Metric> &metrics);

    void refresh();
    QRect rect() const;

    void paintUnder(QPainter &painter) const;
    void paintOver(QPainter &painter) const;

private:
    struct Line
    {
        Metric metric;
        QCPGraph *whole;
        QCPGraph *partial;  ///< It is dotted, and drawn where the total lacks some partitions.
        QCPGraph *imported; ///< It is drawn where the past comes from Prometheus.
    };

    bool showsBacklog() const { return m_lines.front().metric == Metric::Backlog; }
    double loadPoints(const Line &line) const; ///< These two return the highest value.
    double loadEarlierInRate() const;
    void paintEndValues(QPainter &painter) const;

    const PlotScene &m_scene;
    QCPAxisRect *m_area;
    std::vector<Line> m_lines;
    QCPGraph *m_earlierInRate; ///< The produce rate before watching began, from timestamps.
    double m_top = 1;
};

} // namespace lagwarden
