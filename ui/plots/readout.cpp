// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/readout.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/painting.h"

namespace lagwarden {
namespace {

QString valueText(const Cell &cell, Metric metric)
{
    const double value = cell.value(metric);
    if (std::isnan(value))
        return cell.isMeasuring(metric) ? Tr::tr("measuring") : unknownMark;
    if (metric == Metric::Age)
        return formatDuration(fromSeconds(value));
    return (cell.isPartial(metric) ? u"≥ "_s : QString())
           + (metric == Metric::Backlog ? formatExact(qint64(value)) : formatRate(value));
}

} // namespace

QString rowLabel(const PlotScene &scene, const RowKey &row)
{
    if (!row.partition)
        return printable(row.name);
    const QString number = Tr::tr("P%1").arg(*row.partition);
    return scene.hasSeveralTopics() ? row.name + u' ' + number : number;
}

Readout Readout::at(const PlotScene &scene, std::optional<int> row, int column)
{
    const Grid &grid = *scene.grid;
    if (!row)
        row = scene.selectedRow();
    const Cell &cell = row ? grid.cells[*row][column] : grid.totals[column];
    const Millis time = std::min(grid.columns.beginOf(column + 1), scene.window.end());
    const bool isToday = isSameDay(time, Instant::now().utc);
    Readout readout{row ? rowLabel(scene, grid.rows[*row]) : Tr::tr("Total"),
                    formatZoned(time, isToday ? u"HH:mm:ss"_s : u"d MMM HH:mm:ss"_s)};
    readout.lines = {{Tr::tr("Backlog"), std::isnan(cell.backlog)
                                             ? Tr::tr("no data")
                                             : valueText(cell, Metric::Backlog)},
                     {Tr::tr("Oldest unread"), valueText(cell, Metric::Age)},
                     {Tr::tr("In / Out per s"),
                      valueText(cell, Metric::In) + u" / "_s + valueText(cell, Metric::Out)}};
    if (const double rebuilt = row ? Cell::unknown : scene.rebuiltRate(column);
        !std::isnan(rebuilt))
        readout.lines = {{Tr::tr("In per s, from timestamps"), formatRate(rebuilt)}};
    if (const auto owner = row ? scene.owners.find(grid.rows[*row]) : scene.owners.end();
        owner != scene.owners.end())
        readout.lines.emplace_back(Tr::tr("Owner now"), owner->second);
    if (grid.totals[column].isImported())
        readout.lines.emplace_back(Tr::tr("Imported from"), u"Prometheus"_s);
    if (grid.totals[column].isRebuilt())
        readout.lines.emplace_back(Tr::tr("Rebuilt from"), Tr::tr("the cluster's logs"));
    if (grid.columns.step >= 5s)
        readout.lines.emplace_back(Tr::tr("Peaks over"), formatDuration(grid.columns.step));
    return readout;
}

void Readout::paint(QPainter &painter, const QPoint &pointer, const QRect &bounds) const
{
    constexpr int padding = 10;
    constexpr int lineHeight = 19;
    const QFont strong = fontOf(12, QFont::DemiBold);
    const QFontMetrics metrics(strong);
    int width = metrics.horizontalAdvance(title + time);
    for (const auto &[label, value] : lines)
        width = std::max(width, metrics.horizontalAdvance(label + value));
    QRect box(pointer + QPoint(16, 14), QSize(std::min(width + 24, 420) + 2 * padding,
                                              lineHeight * int(lines.size() + 1) + 2 * padding));
    if (box.right() > bounds.right())
        box.moveRight(pointer.x() - 16);
    if (box.bottom() > bounds.bottom())
        box.moveBottom(pointer.y() - 14);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().border);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(QRectF(box).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    QRect line(box.left() + padding, box.top() + padding - 2, box.width() - 2 * padding,
               lineHeight);
    const int clock = drawLabel(painter, line, time, fontOf(12), theme().muted, Qt::AlignRight);
    drawLabel(painter, line.adjusted(0, 0, -clock - 8, 0), title, strong, theme().text,
              Qt::AlignLeft, Qt::ElideMiddle);
    line.translate(0, 4);
    for (const auto &[label, value] : lines) {
        line.translate(0, lineHeight);
        const int taken = drawLabel(painter, line, label, fontOf(12), theme().secondary);
        drawLabel(painter, line.adjusted(taken + 8, 0, 0, 0), value, strong, theme().text,
                  Qt::AlignRight);
    }
}

} // namespace lagwarden
