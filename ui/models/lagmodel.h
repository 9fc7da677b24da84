// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

#include <QAbstractTableModel>

class QAbstractItemView;

namespace lagwarden {

struct ConnectTask;
struct GroupPod;

/// One row of a table. The pointers that apply to its kind point into `source`.
struct LagRow
{
    QString ownKey;       ///< The row of a group needs none.
    AssessmentPtr source; ///< A row without one is never added.
    const GroupLag *group = nullptr;
    const PartitionLag *partition = nullptr;
    const MemberLag *member = nullptr;
    const TopicLag *topic = nullptr;
    const Broker *broker = nullptr;
    const Disk *disk = nullptr;
    const ConnectTask *task = nullptr;
    const GroupPod *pod = nullptr;
    const Totals *totals = nullptr;
    int rank = 0; ///< Its place in the order given, which is the order without a sort column.

    const QString &key() const { return ownKey.isNull() ? group->name : ownKey; }
};

struct TableCell
{
    QVariant value; ///< The exact value, for sorting, copying and export. Null when unknown.
    QString text;   ///< Shown in place of the value, if set.
    QString note;   ///< Why the value is missing or partial.
    std::optional<Severity> marker;
};

struct Column
{
    enum Kind { Text, Number };

    QString title;
    Kind kind = Text;
    std::function<TableCell(const LagRow &)> cell;
};

/// A live table, updated by key so that selection and scrolling survive a poll.
class LagModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Role { ValueRole = Qt::UserRole, MarkerRole };

    explicit LagModel(std::vector<Column> columns, QObject *parent = nullptr);

    void setRows(std::vector<LagRow> rows);
    const LagRow &rowAt(int row) const { return m_rows.at(size_t(row)); }
    std::optional<int> rowOf(const QString &key) const;

    /// While the pointer is over this view, values change but rows keep their places.
    void holdOrderUnderPointer(QAbstractItemView *view);
    /// Sorts even under the pointer.
    void sortNow();

    QString toCsv(const std::vector<int> &rows, QChar separator) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool replaceRows(std::vector<LagRow> &rows);
    void reorder(const std::vector<int> &oldRows);
    std::vector<int> allRows() const;

    std::vector<Column> m_columns;
    std::vector<LagRow> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    bool m_orderHeld = false;
};

} // namespace lagwarden
