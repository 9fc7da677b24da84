// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/queryrows.h"

#include "core/base/text.h"
#include "ui/plots/plotstack.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace lagwarden {

QueryRows::QueryRows(const PlotScene &scene, const PlotStack *plot)
    : m_scene(scene)
    , m_plot(plot)
{
    setAccessibleName(Tr::tr("The runbook's queries"));
    hide();
}

void QueryRows::setReadings(QueryReadings readings)
{
    m_readings = std::move(readings);
    QStringList spoken;
    for (const QueryReading &reading : m_readings)
        spoken << reading.query.name + u' '
                      + (reading.failure ? reading.failure->what
                                         : reading.valueText(Instant::now().utc));
    setAccessibleDescription(spoken.join(u'\n'));
    const int count = int(m_readings.size());
    setMinimumHeight(26 * count);
    setMaximumHeight(58 * count);
    setVisible(count > 0);
    update();
}

void QueryRows::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const QRect plot = m_plot->heatmapRect();
    const int pitch = height() / std::max(int(m_readings.size()), 1);
    for (int top = 0; const QueryReading &reading : m_readings) {
        paintRow(painter, reading, {plot.left(), top, plot.width(), pitch - 4});
        top += pitch;
    }
}

void QueryRows::paintRow(QPainter &painter, const QueryReading &reading, const QRect &row) const
{
    // In a low row the title lies over the line.
    const QRect area = row.adjusted(0, row.height() > 40 ? 22 : 2, 0, 0);
    const auto timeOf = &std::pair<Millis, double>::first;
    const std::span inSight(
        std::ranges::lower_bound(reading.points, m_scene.window.begin(), {}, timeOf),
        std::ranges::upper_bound(reading.points, m_scene.window.end(), {}, timeOf));
    double low = 0;
    double high = 0;
    for (const auto &[time, value] : inSight) {
        low = std::fmin(low, value);
        high = std::fmax(high, value);
    }
    const auto yOf = [&](double value) {
        return area.bottom() - area.height() * (high > low ? (value - low) / (high - low) : 0);
    };
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, theme().border);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const std::optional<double> &limit : {reading.query.badAbove, reading.query.badBelow}) {
        painter.setPen(QPen(theme().muted, 1, Qt::DotLine));
        if (limit >= low && limit <= high)
            painter.drawLine(QLineF(area.left(), yOf(*limit), area.right(), yOf(*limit)));
    }
    painter.setPen(theme().secondary);
    QPolygonF run;
    for (const auto &[time, value] : inSight) {
        if (std::isnan(value))
            painter.drawPolyline(std::exchange(run, {}));
        else
            run << QPointF(m_scene.xOf(time, area), yOf(value));
    }
    painter.drawPolyline(run);

    QRect title(0, row.top() + 2, row.right(), 18);
    title.setLeft(
        8
        + drawLabel(painter, title, reading.query.name, fontOf(13, QFont::DemiBold), theme().text));
    drawLabel(painter, title,
              reading.failure ? reading.failure->what
              : inSight.empty()
                  ? QString()
                  : Tr::tr("peak %1, from Prometheus")
                        .arg((queryNumberText(high) + u' ' + reading.query.unit).trimmed()),
              fontOf(12), reading.failure ? theme().stale : theme().muted);

    const Millis now = Instant::now().utc;
    QRect value(row.right() + 9, area.center().y() - 8, width() - row.right() - 9, 16);
    const bool isBad = reading.isBad(now) == true;
    if (!m_scene.window.isLive())
        return;
    if (isBad) {
        drawMarker(painter, QPointF(value.left() + 4, value.center().y() + 1), Severity::Critical,
                   8);
        value.setLeft(value.left() + 13);
    }
    drawLabel(painter, value, reading.valueText(now), fontOf(12, QFont::Medium),
              isBad ? theme().critical : theme().text);
}

} // namespace lagwarden
