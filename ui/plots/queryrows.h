// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/queryreading.h"
#include "ui/plots/plotscene.h"

#include <QWidget>

namespace lagwarden {

class PlotStack;

/// Plots a runbook's Prometheus queries, a row each, under the rates and on their time axis.
class QueryRows : public QWidget
{
    Q_OBJECT

public:
    QueryRows(const PlotScene &scene, const PlotStack *plot);

    /// It hides itself when there are none.
    void setReadings(QueryReadings readings);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintRow(QPainter &painter, const QueryReading &reading, const QRect &row) const;

    const PlotScene &m_scene;
    const PlotStack *m_plot;
    QueryReadings m_readings;
};

} // namespace lagwarden
