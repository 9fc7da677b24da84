// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/heatscale.h"

#include <QAbstractButton>

namespace lagwarden {

/// The heatmap's colour legend. Pressing it offers other ranges.
class HeatLegend : public QAbstractButton
{
    Q_OBJECT

public:
    explicit HeatLegend(QWidget *parent = nullptr);

    void setScale(const HeatScale &scale, Metric metric);
    QSize sizeHint() const override { return {350, 30}; }
    QSize minimumSizeHint() const override { return {200, 30}; }

signals:
    void scaleChosen(const lagwarden::HeatScale &scale);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void offerScales();

    HeatScale m_scale;
    Metric m_metric = Metric::Backlog;
};

} // namespace lagwarden
