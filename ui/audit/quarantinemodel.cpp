// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/audit/quarantinemodel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "ui/theme/theme.h"

namespace lagwarden {
namespace {

enum QuarantineColumn { Number, OfGroup, Origin, Role, Bytes, Kept, Standing, QuarantineColumns };

int alignmentIn(int column)
{
    return int((column == Number || column == Bytes ? Qt::AlignRight : Qt::AlignLeft)
               | Qt::AlignVCenter);
}

} // namespace

bool QuarantineModel::setEntries(QuarantineList entries)
{
    const bool areOthers =
        !std::ranges::equal(entries, m_entries, {}, &Quarantined::id, &Quarantined::id);
    if (areOthers)
        beginResetModel();
    m_entries = std::move(entries);
    if (areOthers)
        endResetModel();
    else if (rowCount() > 0)
        emit dataChanged(index(0, Role), index(rowCount() - 1, Standing));
    return areOthers;
}

int QuarantineModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_entries.size());
}

int QuarantineModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : QuarantineColumns;
}

QVariant QuarantineModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Quarantined &entry = m_entries.at(index.row());
    if (role == Qt::TextAlignmentRole)
        return alignmentIn(index.column());
    if (role == Qt::ForegroundRole)
        return !entry.isOwed()                            ? theme().muted
               : entry.isPoison && index.column() == Role ? theme().critical
                                                          : theme().text;
    if (role != Qt::DisplayRole)
        return {};
    return std::array{QString::number(entry.id), printable(entry.group),  placeText(entry.origin),
                      roleText(entry),           formatExact(entry.size), keptText(entry),
                      stateText(entry)}
        .at(index.column());
}

QVariant QuarantineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return alignmentIn(section);
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal)
        return {};
    return std::array{Tr::tr("Number"), Tr::tr("Group"), Tr::tr("From", "origin"), Tr::tr("Role"),
                      Tr::tr("Bytes"),  Tr::tr("Kept"),  Tr::tr("State")}
        .at(section);
}

} // namespace lagwarden
