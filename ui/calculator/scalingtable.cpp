// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/calculator/scalingtable.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/planner.h"
#include "ui/theme/painting.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>

#include <cmath>

namespace lagwarden {

namespace {

constexpr int rowHeight = 22;
constexpr size_t maxRows = 6;

QString timeText(const ScalingTable::Row &row)
{
    return row.drain ? formatDuration(fromSeconds(std::ceil(*row.drain - 1e-6)))
                     : Tr::tr("Never clears");
}

} // namespace

ScalingTable::ScalingTable(QWidget *parent)
    : QWidget(parent)
{
    setAccessibleName(Tr::tr("Time to drain by number of consumers"));
    setFixedHeight(rowHeight * (maxRows + 1) + 2);
    setCursor(Qt::PointingHandCursor);
}

void ScalingTable::present(const Workload &workload, const RecoveryPlan &plan, Millis target)
{
    const int partitions = int(workload.loads.size()) + plan.addedPartitions;
    const int useful = maxUsefulConsumers(workload, plan);
    std::set<int> counts;
    for (const int count :
         {workload.consumers, plan.consumers, useful,
          fewestConsumers(workload, plan, target).value_or(useful),
          partitions + std::max(1, partitions / 4), partitions, (partitions + 1) / 2,
          (partitions + 2) / 3, (partitions + 3) / 4, useful - 1}) {
        if (counts.size() < maxRows && count > 0)
            counts.insert(count);
    }

    m_rows.clear();
    QStringList spoken;
    for (const int count : counts) {
        RecoveryPlan tried = plan;
        tried.consumers = count;
        const Projection projection = project(workload, tried);
        Row &row = m_rows.emplace_back(count,
                                       count == workload.consumers ? Tr::tr("now")
                                       : count == plan.consumers   ? Tr::tr("plan")
                                                                   : QString(),
                                       projection.drain, bottleneckText(workload, projection));
        if (count == useful)
            row.why = projection.drain ? Tr::tr("More stop helping here")
                                       : Tr::tr("No number of consumers is enough");
        spoken << u"%1: %2, %3"_s.arg(formatExact(count), timeText(row), row.why);
    }
    m_planned = plan.consumers;
    m_target = toSeconds(target);
    setAccessibleDescription(spoken.join(Tr::tr(". ")));
    update();
}

void ScalingTable::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int barLeft = 204;
    const int barWidth = std::max(40, (width() - barLeft) / 3);
    const int whyLeft = barLeft + barWidth + 14;
    const auto cell = [](int row, int left, int right) {
        return QRect(left, (row + 1) * rowHeight, right - left, rowHeight);
    };
    const int targetX = barLeft + barWidth / 3;
    drawLabel(painter, cell(-1, 4, 100), Tr::tr("Consumers"), fontOf(12), theme().muted);
    drawLabel(painter, cell(-1, 100, barLeft - 12), Tr::tr("Time to drain"), fontOf(12),
              theme().muted, Qt::AlignRight);
    drawLabel(painter, cell(-1, targetX - 24, targetX + 24), Tr::tr("Target"), fontOf(12),
              theme().muted, Qt::AlignHCenter);
    drawLabel(painter, cell(-1, whyLeft, width()), Tr::tr("Why, with the rest of the plan"),
              fontOf(12), theme().muted);
    painter.fillRect(0, rowHeight - 1, width(), 1, theme().divider);

    for (int index = 0; const Row &row : m_rows) {
        const bool isPlanned = row.consumers == m_planned;
        const QFont font = fontOf(13, isPlanned ? QFont::DemiBold : QFont::Normal);
        if (isPlanned)
            painter.fillRect(cell(index, 0, width()), theme().selection);
        drawNumber(painter, cell(index, 0, 44), formatExact(row.consumers), font, theme().text);
        drawLabel(painter, cell(index, 52, 100), row.tag, fontOf(12),
                  isPlanned ? theme().accent : theme().muted);
        drawLabel(painter, cell(index, 96, barLeft - 12), timeText(row), font,
                  row.drain ? theme().text : theme().critical, Qt::AlignRight);
        if (row.drain) {
            const int length =
                int(std::clamp(*row.drain / m_target / 3 * barWidth, 2.0, double(barWidth)));
            painter.fillRect(cell(index, barLeft, barLeft + length).adjusted(0, 7, 0, -7),
                             isPlanned ? theme().accent : theme().border);
        }
        drawLabel(painter, cell(index, whyLeft, width()), row.why, fontOf(12), theme().secondary);
        ++index;
    }
    painter.setPen(QPen(theme().secondary, 1, Qt::DotLine));
    painter.drawLine(targetX, rowHeight, targetX, rowHeight * int(m_rows.size() + 1));
}

void ScalingTable::mousePressEvent(QMouseEvent *event)
{
    if (const int row = int(event->position().y()) / rowHeight - 1;
        row >= 0 && row < std::ssize(m_rows))
        emit chosen(m_rows[row].consumers);
}

} // namespace lagwarden
