// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/projectionplot.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace lagwarden {

namespace {

class CountTicker : public QCPAxisTicker
{
    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        return formatTick(tick);
    }
};

class AheadTicker : public QCPAxisTicker
{
    double getTickStep(const QCPRange &range) override
    {
        constexpr std::array steps{10,   30,   60,   120,    300,    600,   900,
                                   1800, 3600, 7200, 21'600, 43'200, 86'400};
        const auto step = std::ranges::lower_bound(steps, range.size() / 7);
        return step == steps.end() ? 86'400 * cleanMantissa(range.size() / 5 / 86'400 + 1) : *step;
    }
    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        if (tick >= 120 && tick < 3600 && std::fmod(tick, 60) != 0)
            return {};
        return tick == 0 ? Tr::tr("Now") : u'+' + formatDuration(fromSeconds(tick));
    }
};

/// Wide enough for the target and the drains, and for a loss that is not far beyond them.
double horizonOf(const ProjectionPlot::Scene &scene)
{
    double horizon = 1.5 * toSeconds(scene.target);
    if (scene.plan.expected.drain)
        horizon = std::max(horizon, 1.3 * *scene.plan.expected.drain);
    const double furthest = 5 * horizon;
    for (const std::optional<double> &time : {scene.today.expected.drain, scene.loss}) {
        if (time && *time < furthest)
            horizon = std::max(horizon, 1.12 * *time);
    }
    return horizon;
}

} // namespace

ProjectionPlot::ProjectionPlot(QWidget *parent)
    : QWidget(parent)
    , m_plot(new QCustomPlot)
{
    setAccessibleName(Tr::tr("Projected backlog"));
    setMinimumHeight(130);
    m_plot->xAxis->setTicker(QSharedPointer<AheadTicker>::create());
    m_plot->yAxis->setTicker(QSharedPointer<CountTicker>::create());
    m_plot->yAxis->ticker()->setTickCount(4);
    m_plot->axisRect()->setMinimumMargins({0, 8, 24, 0});
    makeColumn({.owner = this}, {m_plot});
}

void ProjectionPlot::setScene(Scene scene)
{
    m_scene = std::move(scene);
    draw();
}

void ProjectionPlot::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_scene)
        draw();
}

void ProjectionPlot::draw()
{
    const Scene &scene = *m_scene;
    m_plot->clearGraphs();
    m_plot->clearItems();
    m_plot->setBackground(theme().panel);
    for (QCPAxis *axis : {m_plot->xAxis, m_plot->yAxis}) {
        axis->setBasePen(axis == m_plot->xAxis ? QPen(theme().border) : QPen(Qt::NoPen));
        axis->setTickPen(Qt::NoPen);
        axis->setSubTicks(false);
        axis->setTickLabelFont(fontOf(11));
        axis->setTickLabelColor(theme().muted);
        axis->grid()->setPen(axis == m_plot->yAxis ? QPen(theme().grid) : QPen(Qt::NoPen));
        axis->grid()->setZeroLinePen(Qt::NoPen);
    }
    const double horizon = horizonOf(scene);
    const Projection &today = scene.today.expected;
    const double now = today.backlogAt(0);
    // Today's course may leave by the top, so that the plan stays large enough to read.
    const double top =
        std::max(1.35 * now, std::min(today.backlogAt(horizon),
                                      now > 0 ? 2.2 * now : today.backlogAt(horizon)));
    m_plot->xAxis->setRange(0, horizon);
    m_plot->yAxis->setRange(0, std::max(top, 10.0));

    drawCurve(scene.today, theme().secondary, Qt::DashLine);
    drawCurve(scene.plan, theme().accent, Qt::SolidLine);
    drawDeadline(toSeconds(scene.target), Tr::tr("Target, %1").arg(formatDuration(scene.target)),
                 theme().secondary, Qt::DotLine, 1);
    if (scene.loss)
        drawDeadline(
            *scene.loss,
            Tr::tr("■ Data loss, as now: in %1").arg(formatDuration(fromSeconds(*scene.loss))),
            theme().critical, Qt::SolidLine, 0);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void ProjectionPlot::drawCurve(const Curve &curve, const QColor &color, Qt::PenStyle style)
{
    const double horizon = m_plot->xAxis->range().upper;
    const auto addGraph = [&](const Projection &projection, const QPen &pen) {
        QCPGraph *graph = m_plot->addGraph();
        graph->setPen(pen);
        for (const Projection::Point &point : projection.points) {
            if (point.time < horizon)
                graph->addData(point.time, point.backlog);
        }
        graph->addData(horizon, projection.backlogAt(horizon));
        return graph;
    };
    QColor band = color;
    band.setAlpha(34);
    QCPGraph *optimistic = addGraph(curve.optimistic, Qt::NoPen);
    optimistic->setBrush(band);
    optimistic->setChannelFillGraph(addGraph(curve.pessimistic, Qt::NoPen));
    addGraph(curve.expected, QPen(color, 2, style));
}

void ProjectionPlot::drawDeadline(double time, const QString &text, const QColor &color,
                                  Qt::PenStyle style, int line)
{
    const double share = time / m_plot->xAxis->range().upper;
    const auto place = [](QCPItemPosition *position, double x, double y) {
        position->setType(QCPItemPosition::ptAxisRectRatio);
        position->setCoords(x, y);
    };
    if (share <= 1) {
        auto *mark = new QCPItemLine(m_plot);
        place(mark->start, share, 0);
        place(mark->end, share, 1);
        mark->setPen(QPen(color, 1.5, style));
    }
    if (share <= 1 && style == Qt::SolidLine) {
        QColor tint = color;
        tint.setAlpha(24);
        auto *beyond = new QCPItemRect(m_plot);
        place(beyond->topLeft, share, 0);
        place(beyond->bottomRight, 1, 1);
        beyond->setPen(Qt::NoPen);
        beyond->setBrush(tint);
    }
    auto *label = new QCPItemText(m_plot);
    place(label->position, std::min(share, 1.0), 0);
    label->setPositionAlignment(Qt::AlignTop | (share > 0.55 ? Qt::AlignRight : Qt::AlignLeft));
    label->setPadding({6, 2 + 18 * line, 6, 0});
    label->setText(share <= 1 ? text : text + u" ▸"_s);
    label->setFont(fontOf(12, QFont::Medium));
    label->setColor(color);
}

} // namespace lagwarden
