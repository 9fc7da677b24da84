// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/queryreading.h"
#include "ui/plots/plotscene.h"

#include <QWidget>

namespace lagwarden {

class TimelinePlot;

/// A runbook's queries, a lane each, under the rates and on their time axis.
class QueryLanes : public QWidget
{
    Q_OBJECT

public:
    QueryLanes(const PlotScene &scene, const TimelinePlot *plot);

    /// It hides itself when there are none.
    void setReadings(QueryReadings readings);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintLane(QPainter &painter, const QueryReading &reading, const QRect &lane) const;

    const PlotScene &m_scene;
    const TimelinePlot *m_plot;
    QueryReadings m_readings;
};

} // namespace lagwarden
