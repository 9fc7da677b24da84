// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/linepane.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/report/scales.h"
#include "ui/plots/readout.h"
#include "ui/theme/painting.h"

#include <qcustomplot.h>

namespace lagwarden {
namespace {

QColor colorOf(Metric metric)
{
    return metric == Metric::Backlog ? theme().text
           : metric == Metric::In    ? theme().secondary
                                     : theme().accent;
}

} // namespace

LinePane::LinePane(QCPAxisRect *area, const PlotScene &scene, const std::vector<Metric> &metrics)
    : m_scene(scene)
    , m_area(area)
    , m_earlierInRate(new QCPGraph(area->axis(QCPAxis::atBottom), area->axis(QCPAxis::atLeft)))
{
    for (QCPAxis *axis : area->axes())
        axis->setVisible(false);
    const auto addGraph = [area] {
        return new QCPGraph(area->axis(QCPAxis::atBottom), area->axis(QCPAxis::atLeft));
    };
    for (const Metric metric : metrics)
        m_lines.push_back({metric, addGraph(), addGraph(), addGraph()});
}

QRect LinePane::rect() const
{
    return m_area->rect();
}

double LinePane::loadPoints(const Line &line) const
{
    const TimeColumns &columns = m_scene.grid->columns;
    const std::vector<Cell> &cells = m_scene.lineCells();
    QList<double> times;
    QList<double> whole;
    QList<double> partial;
    QList<double> imported;
    double peak = 0;
    for (int column = 0; column < columns.count; ++column) {
        const double value = cells[column].value(line.metric);
        const bool isPartial = cells[column].isPartial(line.metric);
        const bool isImported = m_scene.grid->totals[column].isImported();
        // A sample fills every column until the next; drawing each would make stairs.
        const auto same = [&](int other) {
            return other >= 0 && other < columns.count && cells[other].value(line.metric) == value
                   && cells[other].isPartial(line.metric) == isPartial;
        };
        const bool startsRun = column == 0 || std::isnan(cells[column - 1].value(line.metric));
        if (same(column + 1) && !startsRun
            && (column + 1) % std::max<qint64>(1, (isImported ? 15s : 4s) / columns.step) != 0)
            continue;
        times << toSeconds(std::min(columns.beginOf(column + 1),
                                    m_scene.grid->lastSample.value_or(columns.end())));
        whole << (isPartial || isImported ? qQNaN() : value);
        imported << (isImported && !isPartial ? value : qQNaN());
        partial << (isPartial ? value : qQNaN());
        if (columns.beginOf(column + 1) >= m_scene.window.begin()
            && columns.beginOf(column) <= m_scene.window.end())
            peak = std::fmax(peak, value);
    }
    line.whole->setData(times, whole, true);
    line.partial->setData(times, partial, true);
    line.imported->setData(times, imported, true);
    return peak;
}

double LinePane::loadEarlierInRate() const
{
    const TimeColumns &columns = m_scene.grid->columns;
    QList<double> times;
    QList<double> rates;
    double peak = 0;
    const int count = showsBacklog() || m_scene.selectedRow() ? 0 : columns.count;
    for (int column = 0; column < count; ++column) {
        times << toSeconds(columns.beginOf(column + 1));
        rates << m_scene.rebuiltRate(column);
        peak = std::fmax(peak, rates.back());
    }
    m_earlierInRate->setData(times, rates, true);
    m_earlierInRate->setPen(QPen(colorOf(Metric::In), 1.4, Qt::DashLine));
    m_earlierInRate->setVisible(peak > 0);
    return peak;
}

void LinePane::refresh()
{
    double peak = loadEarlierInRate();
    for (const Line &line : m_lines) {
        peak = std::max(peak, loadPoints(line));
        QColor color = colorOf(line.metric);
        line.whole->setPen(QPen(color, 1.6));
        line.partial->setPen(QPen(color, 1.6, Qt::DotLine));
        color.setAlpha(170);
        line.imported->setPen(QPen(color, 1.1));
        color.setAlpha(22);
        line.whole->setAntialiasedFill(false); // The line covers its edge.
        line.whole->setBrush(line.metric == Metric::Out ? QBrush() : QBrush(color));
    }
    m_top = roundTop(peak);
    // A little room at both ends, so that a line at zero or at the top is drawn whole.
    const double pixel = m_top / std::max(rect().height(), 1);
    m_area->axis(QCPAxis::atLeft)->setRange(-2 * pixel, m_top + 2 * pixel);
}

void LinePane::paintUnder(QPainter &painter) const
{
    const QRect area = rect();
    const std::vector<Cell> &cells = m_scene.lineCells();
    QRect gap; // Each call to hatch prepares the pattern anew, so neighbours are drawn as one.
    for (int column = 0; column < std::ssize(cells); ++column) {
        const auto isMissing = [&](const Line &line) {
            return std::isnan(cells[column].value(line.metric))
                   && !cells[column].isMeasuring(line.metric);
        };
        if (m_scene.wasWatched(column) && std::ranges::all_of(m_lines, isMissing))
            gap |= m_scene.columnRect(column, area);
        else if (!gap.isNull())
            drawHatch(painter, std::exchange(gap, {}));
    }
    drawHatch(painter, gap);
    for (const double value : {0.0, m_top / 2, m_top}) {
        const int y = int(m_area->axis(QCPAxis::atLeft)->coordToPixel(value));
        painter.fillRect(area.left(), y, area.width(), 1,
                         value == 0 ? theme().border : theme().grid);
        if (value != m_top / 2 || area.height() >= 36)
            drawLabel(painter, QRect(area.left() - 68, y - 7, 60, 14), formatTick(value),
                      fontOf(11), theme().muted, Qt::AlignRight);
    }
}

void LinePane::paintOver(QPainter &painter) const
{
    const QRect outer = m_area->outerRect();
    QRect title(outer.left(), outer.top() + 6, outer.width(), 18);
    const auto append = [&](const QString &text, const QFont &font, const QColor &color) {
        title.setLeft(title.left() + drawLabel(painter, title, text, font, color) + 8);
    };
    append(showsBacklog() ? Tr::tr("Backlog") : Tr::tr("Rate"), fontOf(13, QFont::DemiBold),
           theme().text);
    append(showsBacklog() ? Tr::tr("records") : Tr::tr("records/s"), fontOf(12), theme().muted);
    if (m_scene.selectedRow())
        append(Tr::tr("%1 only; Esc shows all").arg(rowLabel(m_scene, *m_scene.selected)),
               fontOf(12), theme().accent);
    if (std::ranges::any_of(m_scene.lineCells(), [this](const Cell &cell) {
            return cell.isPartial(m_lines.front().metric);
        }))
        append(Tr::tr("dotted where some partitions are unknown"), fontOf(12), theme().stale);
    if (std::ranges::any_of(m_scene.grid->totals, &Cell::isImported))
        append(Tr::tr("thin where imported"), fontOf(12), theme().muted);
    if (m_earlierInRate->visible())
        append(Tr::tr("dashed: In before watching, from the records' timestamps"), fontOf(12),
               theme().muted);
    paintEndValues(painter);
}

void LinePane::paintEndValues(QPainter &painter) const
{
    if (m_scene.grid->rows.empty())
        return;
    const Cell cell = m_scene.endCell(m_scene.selectedRow());
    const auto yOf = [&](Metric metric) {
        return m_area->axis(QCPAxis::atLeft)->coordToPixel(cell.value(metric));
    };
    for (const Line &line : m_lines) {
        const double value = cell.value(line.metric);
        if (std::isnan(value))
            continue;
        double y = yOf(line.metric);
        QString text = (cell.isPartial(line.metric) ? u"≥ "_s : QString())
                       + (showsBacklog() ? formatCount(value) : formatRate(value));
        if (!showsBacklog()) {
            text = (line.metric == Metric::In ? Tr::tr("In %1") : Tr::tr("Out %1")).arg(text);
            const double middle =
                std::min((yOf(Metric::In) + yOf(Metric::Out)) / 2, rect().bottom() - 8.0);
            if (std::abs(cell.in - cell.out) * rect().height() / m_top < 15) // They would overlap.
                y = middle + ((line.metric == Metric::In) == (cell.in >= cell.out) ? -7.5 : 7.5);
        }
        drawLabel(painter, QRect(rect().right() + 9, int(y) - 8, m_area->margins().right() - 9, 16),
                  text, fontOf(12, showsBacklog() ? QFont::DemiBold : QFont::Normal),
                  colorOf(line.metric));
    }
}

} // namespace lagwarden
