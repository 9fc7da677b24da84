// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/groups/groupdelegate.h"

#include "core/assessment/figures.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "ui/models/lagmodel.h"
#include "ui/theme/painting.h"

namespace lagwarden {

void GroupDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    const LagRow &row = static_cast<const LagModel *>(index.model())->rowAt(index.row());
    const GroupLag &group = *row.group;
    const Condition condition = m_staleFor ? Condition::Stale : group.condition;
    const Severity severity = m_staleFor ? Severity::Unknown : group.severity();
    const bool calm = severity == Severity::Normal;
    const Theme &colors = theme();

    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, colors.selection);
        painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                          colors.accent);
    } else if (option.state.testFlag(QStyle::State_MouseOver)) {
        painter->fillRect(option.rect, colors.grid);
    }

    const QRect upper(option.rect.left() + 34, option.rect.top() + 5, option.rect.width() - 46, 20);
    const QRect lower = upper.translated(0, 19);
    drawMarker(*painter, QPointF(option.rect.left() + 19, upper.center().y() + 1), severity, 10);
    const QColor ink = calm ? colors.secondary : colors.text;
    const QString backlog = group.lastKnown ? formatCount(double(group.lastKnown->backlog))
                                            : sumText(group.totals.backlog);
    const int taken = drawNumber(*painter, upper, backlog,
                                 fontOf(14, calm ? QFont::Normal : QFont::DemiBold), ink);
    drawLabel(*painter, upper.adjusted(0, 0, -taken - 8, 0), printable(group.name),
              fontOf(14, calm ? QFont::Normal : QFont::Medium), ink, Qt::AlignLeft,
              Qt::ElideMiddle);

    constexpr int sparkWidth = 68;
    QString detail;
    if (group.lastKnown)
        detail = ageText(elapsed(group.lastKnown->at, row.source->at) + m_staleFor.value_or(0ms));
    else if (m_staleFor)
        detail = ageText(*m_staleFor);
    else if (condition == Condition::Partial)
        detail = coverageText(group.totals.backlog);
    else if (const std::optional<double> growth = notableGrowth(group); growth && !calm)
        detail = growthText(*growth);
    const QRect words = lower.adjusted(0, 0, -sparkWidth - 6, 0);
    const int word =
        drawLabel(*painter, words, m_staleFor ? wordFor(condition) : wordFor(group),
                  fontOf(12, calm ? QFont::Normal : QFont::Medium), colors.colorOf(severity));
    drawLabel(*painter, words.adjusted(word + 7, 0, 0, 0), detail, fontOf(12), colors.secondary);
    drawSparkline(*painter, QRect(lower.right() - sparkWidth, lower.top() + 3, sparkWidth, 13),
                  group.sparkline, severity);
    painter->restore();
}

QSize GroupDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const
{
    return {200, 48};
}

} // namespace lagwarden
