// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/models/lagmodel.h"

#include "core/assessment/wording.h"
#include "core/base/csv.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/widgets.h"

#include <QAbstractItemView>
#include <QEvent>

#include <numeric>

namespace lagwarden {
namespace {

QString displayText(const TableCell &cell)
{
    if (!cell.text.isEmpty())
        return cell.text;
    if (cell.value.isNull())
        return unknownMark;
    switch (cell.value.typeId()) {
    case QMetaType::Double:
        return formatRate(cell.value.toDouble());
    case QMetaType::LongLong:
        return formatExact(cell.value.toLongLong());
    default:
        return printable(cell.value.toString());
    }
}

/// Returns for each old row the index of the fresh one with its key, or -1. A group's name is one
/// string from poll to poll, and matching by address saves reading tens of thousands of them.
std::vector<int> successorsOf(const std::vector<LagRow> &old, const std::vector<LagRow> &fresh)
{
    std::vector<int> successors(old.size(), -1);
    std::vector<bool> isTaken(fresh.size());
    const auto matchBy = [&]<typename Key>(Key (*keyOf)(const LagRow &)) {
        QHash<Key, int> unmatched;
        unmatched.reserve(std::ranges::count(successors, -1));
        for (int row = 0; row < std::ssize(old); ++row) {
            if (successors[row] < 0)
                unmatched.insert(keyOf(old[row]), row);
        }
        for (int row = 0; row < std::ssize(fresh) && !unmatched.isEmpty(); ++row) {
            const int former = isTaken[row] ? -1 : unmatched.value(keyOf(fresh[row]), -1);
            if (former >= 0 && successors[former] < 0) {
                successors[former] = row;
                isTaken[row] = true;
            }
        }
    };
    matchBy(+[](const LagRow &row) { return quintptr(row.key().constData()); });
    matchBy(+[](const LagRow &row) { return QStringView(row.key()); });
    return successors;
}

} // namespace

LagModel::LagModel(std::vector<Column> columns, QObject *parent)
    : QAbstractTableModel(parent)
    , m_columns(std::move(columns))
{}

void LagModel::setRows(std::vector<LagRow> rows)
{
    for (int rank = 0; LagRow & row : rows)
        row.rank = rank++;
    if (!m_orderHeld && m_sortColumn < 0 && !rows.empty() && replaceRows(rows))
        return;

    // Rows that have gone are moved to the end and removed in one step, however scattered.
    std::vector<int> successors = successorsOf(m_rows, rows);
    std::vector<int> order = allRows();
    const auto gone =
        std::ranges::stable_partition(order, [&](int row) { return successors[row] >= 0; });
    if (const int kept = int(order.size() - gone.size()); !gone.empty()) {
        reorder(order);
        beginRemoveRows({}, kept, rowCount() - 1);
        m_rows.resize(size_t(kept));
        endRemoveRows();
        std::erase(successors, -1);
    }

    const bool wasEmpty = m_rows.empty();
    for (size_t row = 0; row < m_rows.size(); ++row)
        m_rows[row] = std::exchange(rows[successors[row]], {});
    if (!wasEmpty)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));

    std::erase_if(rows, [](const LagRow &row) { return !row.source; });
    if (!rows.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + int(rows.size()) - 1);
        std::ranges::move(rows, std::back_inserter(m_rows));
        endInsertRows();
    }
    if (!m_orderHeld || wasEmpty)
        sortNow();
}

/// Views mostly hold on to one row at most, and then no other has to be matched with its former
/// self. Returns false, with nothing changed, if they hold more or that row has gone.
bool LagModel::replaceRows(std::vector<LagRow> &rows)
{
    const QModelIndexList held = persistentIndexList();
    const int from = held.isEmpty() ? 0 : held.front().row();
    const auto moved =
        held.isEmpty() ? rows.begin() : std::ranges::find(rows, rowAt(from).key(), &LagRow::key);
    if (moved == rows.end() || std::ranges::count(held, from, &QModelIndex::row) < held.size())
        return false;
    const auto to = int(moved - rows.begin());
    const auto count = int(rows.size());
    if (count > rowCount()) {
        beginInsertRows({}, rowCount(), count - 1);
        m_rows.insert(m_rows.end(), rows.begin() + rowCount(), rows.end());
        endInsertRows();
    }
    if (from != to)
        emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::ranges::move(rows, m_rows.begin());
    if (from != to) {
        for (const QModelIndex &old : persistentIndexList())
            changePersistentIndex(old, index(to, old.column()));
        emit layoutChanged({}, VerticalSortHint);
    }
    if (count < rowCount()) {
        beginRemoveRows({}, count, rowCount() - 1);
        m_rows.resize(size_t(count));
        endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(count - 1, columnCount() - 1));
    return true;
}

std::optional<int> LagModel::rowOf(const QString &key) const
{
    const auto found = std::ranges::find(m_rows, key, &LagRow::key);
    return found == m_rows.end() ? std::nullopt : std::optional(int(found - m_rows.begin()));
}

std::vector<int> LagModel::allRows() const
{
    std::vector<int> rows(m_rows.size());
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

void LagModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    emit headerDataChanged(Qt::Horizontal, 0, columnCount() - 1);
    sortNow();
}

void LagModel::sortNow()
{
    std::vector<int> order = allRows();
    if (m_sortColumn < 0) {
        for (size_t row = 0; row < m_rows.size(); ++row)
            order[m_rows[row].rank] = int(row);
        reorder(order);
        return;
    }
    std::vector<QVariant> values(m_rows.size());
    for (size_t row = 0; row < m_rows.size(); ++row)
        values[row] = m_columns.at(size_t(m_sortColumn)).cell(m_rows[row]).value;
    std::ranges::sort(order, [&](int left, int right) {
        if (values[left].isNull() != values[right].isNull())
            return values[right].isNull(); // Unknown is neither small nor large: it goes last.
        const QPartialOrdering relation = QVariant::compare(values[left], values[right]);
        if (relation != QPartialOrdering::Less && relation != QPartialOrdering::Greater)
            return rowAt(left).rank < rowAt(right).rank;
        return (relation == QPartialOrdering::Less) == (m_sortOrder == Qt::AscendingOrder);
    });
    reorder(order);
}

void LagModel::reorder(const std::vector<int> &oldRows)
{
    if (std::ranges::is_sorted(oldRows))
        return;
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    std::vector<LagRow> rows;
    std::vector<int> newRows(oldRows.size());
    for (const int oldRow : oldRows) {
        newRows[oldRow] = int(rows.size());
        rows.push_back(std::move(m_rows[oldRow]));
    }
    m_rows = std::move(rows);
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex &old : before)
        after << index(newRows[old.row()], old.column());
    changePersistentIndexList(before, after);
    emit layoutChanged({}, VerticalSortHint);
}

void LagModel::holdOrderUnderPointer(QAbstractItemView *view)
{
    view->viewport()->installEventFilter(this);
}

bool LagModel::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Enter) {
        m_orderHeld = true;
    } else if (event->type() == QEvent::Leave) {
        m_orderHeld = false;
        sortNow();
    }
    return false;
}

QString LagModel::toCsv(const std::vector<int> &rows, QChar separator) const
{
    QVariantList fields;
    for (const Column &column : m_columns)
        fields << column.title;
    QString text = csvLine(fields, separator) + u"\r\n"_s;
    for (const int row : rows) {
        fields.clear();
        for (const Column &column : m_columns)
            fields << column.cell(rowAt(row)).value;
        text += csvLine(fields, separator) + u"\r\n"_s;
    }
    return text;
}

int LagModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int LagModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_columns.size());
}

QVariant LagModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto cell = [&] { return m_columns.at(size_t(index.column())).cell(rowAt(index.row())); };
    switch (role) {
    case Qt::DisplayRole:
        return displayText(cell());
    case Qt::ToolTipRole: {
        const TableCell shown = cell();
        return plainToolTip(displayText(shown)
                            + (shown.note.isEmpty() ? QString() : u'\n' + shown.note));
    }
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    case ValueRole:
        return cell().value;
    case MarkerRole: {
        const std::optional<Severity> marker = cell().marker;
        return marker ? QVariant(int(*marker)) : QVariant();
    }
    default:
        return {};
    }
}

QVariant LagModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const Column &column = m_columns[section];
    if (role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter
                   | (column.kind == Column::Number ? Qt::AlignRight : Qt::AlignLeft));
    if (role != Qt::DisplayRole)
        return {};
    if (section != m_sortColumn)
        return column.title;
    return QString(column.title + (m_sortOrder == Qt::AscendingOrder ? u" ↑"_s : u" ↓"_s));
}

} // namespace lagwarden
