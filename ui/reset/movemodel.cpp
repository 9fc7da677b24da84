// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/movemodel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

namespace lagwarden {
namespace {

int alignmentOf(int field)
{
    const bool isWords = field == MoveModel::Partition || field == MoveModel::Way
                         || field == MoveModel::Range || field == MoveModel::Remark;
    return int((isWords ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
}

} // namespace

QColor colorOf(Direction direction)
{
    if (direction == Direction::Skip)
        return theme().critical;
    if (direction == Direction::Rewind)
        return theme().accent;
    return direction == Direction::First || direction == Direction::Remove ? theme().warning
                                                                           : theme().muted;
}

MoveModel::Verdicts verdictsOf(const PartitionResults &results)
{
    MoveModel::Verdicts verdicts;
    for (const auto &[id, result] : results)
        verdicts[id] = {wordFor(result), result.state != PartitionResult::Written};
    return verdicts;
}

void MoveModel::setPlan(ResetPlan plan, Verdicts verdicts)
{
    const bool isResized = plan.moves.size() != m_plan.moves.size();
    if (isResized)
        beginResetModel();
    m_plan = std::move(plan);
    m_verdicts = std::move(verdicts);
    if (isResized)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, FieldCount - 1));
    emit headerDataChanged(Qt::Horizontal, 0, FieldCount - 1);
}

bool MoveModel::hasRemarks() const
{
    return hasVerdicts() || std::ranges::any_of(m_plan.moves, [](const Move &move) {
               return !remarkOn(move).isEmpty();
           });
}

QString MoveModel::rangeText(int row) const
{
    const Move &move = moveAt(row);
    return Tr::tr("The log of %1 runs from %2 to %3")
        .arg(nameOf(move.id), formatExact(move.start), formatExact(move.end));
}

int MoveModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_plan.moves.size());
}

int MoveModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FieldCount;
}

QString MoveModel::textOf(const Move &move, Field field) const
{
    switch (field) {
    case Partition:
        return m_plan.topicIds.size() > 1 ? nameOf(move.id) : u"P%1"_s.arg(move.id.partition);
    case From:
        return offsetText(move.from);
    case To:
        return offsetText(move.isWritten() ? move.to : move.from);
    case Way:
        return wordFor(move.direction, m_plan);
    case Change:
        return changeText(move);
    case Start:
        return formatExact(move.start);
    case End:
        return formatExact(move.end);
    case Landing:
        return landingText(move, m_plan.plannedAt);
    case Remark:
        return m_verdicts.contains(move.id) ? m_verdicts.at(move.id).text : remarkOn(move);
    default:
        return {};
    }
}

QColor MoveModel::colorOf(const Move &move, Field field) const
{
    if (field == Way)
        return lagwarden::colorOf(move.direction);
    if (field == Remark && m_verdicts.contains(move.id))
        return m_verdicts.at(move.id).isTrouble ? theme().critical : theme().secondary;
    if (field == Remark)
        return theme().warning;
    if (field == Start || field == End || !move.isWritten())
        return theme().muted;
    return field == From || field == Landing ? theme().secondary : theme().text;
}

QVariant MoveModel::data(const QModelIndex &index, int role) const
{
    const Move &move = moveAt(index.row());
    const auto field = Field(index.column());
    switch (role) {
    case Qt::DisplayRole:
        return textOf(move, field);
    case Qt::ForegroundRole:
        return colorOf(move, field);
    case Qt::TextAlignmentRole:
        return alignmentOf(field);
    case Qt::ToolTipRole:
        return plainToolTip((rangeText(index.row()) + u'\n' + textOf(move, Remark)).trimmed());
    case Qt::AccessibleTextRole:
        return field == Range ? rangeText(index.row()) : textOf(move, field);
    default:
        return {};
    }
}

QVariant MoveModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Part."),
                       hasVerdicts() ? Tr::tr("Before") : Tr::tr("Current"),
                       Tr::tr("Target"),
                       QString(),
                       Tr::tr("Change", "difference"),
                       Tr::tr("Log start"),
                       Tr::tr("In the log"),
                       Tr::tr("Log end"),
                       Tr::tr("Landing, %1").arg(zoneTitle()),
                       hasVerdicts() ? Tr::tr("Result") : Tr::tr("Note")}
        .at(section);
}

} // namespace lagwarden
