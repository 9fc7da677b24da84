// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

#include <QWidget>

class QCustomPlot;

namespace lagwarden {

/// Plots the projected backlog with and without a plan, the target and the data-loss deadline.
class ProjectionPlot : public QWidget
{
    Q_OBJECT

public:
    /// A projection, and the same with both rates a tenth better and a tenth worse.
    struct Curve
    {

        Projection expected;
        Projection optimistic;
        Projection pessimistic;
    };
    struct Scene
    {
        Curve today;
        Curve plan;
        Millis target{};
        std::optional<double> loss;
    };
    static constexpr double rateShift = 0.1;

    explicit ProjectionPlot(QWidget *parent = nullptr);

    void setScene(Scene scene);

protected:
    void changeEvent(QEvent *event) override;

private:
    void draw();
    void drawCurve(const Curve &curve, const QColor &color, Qt::PenStyle style);
    void drawDeadline(double time, const QString &text, const QColor &color, Qt::PenStyle style,
                      int line);

    QCustomPlot *m_plot;
    std::optional<Scene> m_scene;
};

} // namespace lagwarden
