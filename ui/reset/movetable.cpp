// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/movetable.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"
#include "ui/theme/tables.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace lagwarden {
namespace {

constexpr int movePadding = 7;
constexpr int moveRowHeight = 23;

void drawRange(QPainter &painter, const QRect &cell, const Move &move)
{
    const QRectF track(cell.left() + 4, cell.center().y() + 1, cell.width() - 8, 4);
    const auto placeOf = [&](qint64 offset) {
        const double share =
            double(offset - move.start) / double(std::max<qint64>(1, move.end - move.start));
        return track.left() + track.width() * std::clamp(share, 0.0, 1.0);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().divider);
    painter.drawRoundedRect(track, 2, 2);
    if (move.isWritten() && move.to.offset) {
        const double to = placeOf(*move.to.offset);
        const double from = placeOf(move.from.offset.value_or(*move.to.offset));
        painter.setBrush(colorOf(move.direction));
        painter.drawRect(
            QRectF(std::min(from, to), track.top(), std::abs(to - from), track.height()));
        painter.drawPolygon(QPolygonF(
            {{to - 3.5, track.top() - 7}, {to + 3.5, track.top() - 7}, {to, track.top()}}));
    }
    if (move.from.offset)
        painter.fillRect(QRectF(std::round(placeOf(*move.from.offset)) - 1, track.top() - 1, 2, 8),
                         theme().text);
}

class MoveDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        drawCellBackground(*painter, option.rect, option.state.testFlag(QStyle::State_Selected));
        const QRect rect = option.rect.adjusted(movePadding, 0, -movePadding, 0);
        const auto color = index.data(Qt::ForegroundRole).value<QColor>();
        if (index.column() == MoveModel::Range)
            drawRange(*painter, rect,
                      static_cast<const MoveModel *>(index.model())->moveAt(index.row()));
        else if ((index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0)
            drawNumber(*painter, rect, index.data().toString(), option.font, color);
        else
            drawLabel(*painter, rect, index.data().toString(), option.font, color, Qt::AlignLeft,
                      Qt::ElideMiddle);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int widest = index.column() == MoveModel::Remark ? 420 : 230;
        return {std::min(widest, numberWidth(index.data().toString(), option.font) + 2)
                    + 2 * movePadding,
                moveRowHeight};
    }
};

} // namespace

MoveTable::MoveTable()
    : m_model(new MoveModel(this))
{
    setAccessibleName(Tr::tr("Partitions of the plan"));
    setModel(m_model);
    setItemDelegate(new MoveDelegate(this));
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setMinimumSectionSize(moveRowHeight);
    setUpRows(this, moveRowHeight);
}

void MoveTable::setPlan(const ResetPlan &plan, const MoveModel::Verdicts &verdicts)
{
    m_model->setPlan(plan, verdicts);
    fitColumns();
}

QString MoveTable::rangeText() const
{
    return isColumnHidden(MoveModel::Start) && m_model->rowCount() > 0
               ? m_model->rangeText(std::max(0, currentIndex().row()))
               : QString();
}

void MoveTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The most telling columns come first in the room that there is; the bar takes the rest.
void MoveTable::fitColumns()
{
    using enum MoveModel::Field;
    constexpr int narrowestBar = 84;
    const bool isDone = m_model->hasVerdicts();
    std::array<int, FieldCount> widths{};
    for (int field = 0; field < FieldCount; ++field)
        widths.at(field) = std::max(sizeHintForColumn(field),
                                    horizontalHeader()->fontMetrics().horizontalAdvance(
                                        model()->headerData(field, Qt::Horizontal).toString())
                                        + 20);
    widths[Range] = 0;
    widths[Remark] = m_model->hasRemarks() ? widths[Remark] : 0;
    widths[Landing] = isDone ? 0 : widths[Landing];

    const auto spare = [&] {
        return viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    };
    if (isDone || spare() < narrowestBar)
        widths[Start] = widths[End] = 0;
    if (!isDone && spare() >= narrowestBar)
        widths[Range] = spare();
    else
        widths.at(widths[Remark] > 0 ? Remark : Partition) += std::max(0, spare());
    for (int field = 0; field < FieldCount; ++field) {
        setColumnHidden(field, widths.at(field) == 0);
        if (widths.at(field) > 0)
            setColumnWidth(field, widths.at(field));
    }
}

} // namespace lagwarden
