// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/readback.h"
#include "core/remedy/offsets/resetplan.h"

#include <QAbstractTableModel>

namespace lagwarden {

/// The table of a reset plan's partitions and, after the write, what became of each.
class MoveModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Field { Partition, From, To, Way, Change, Start, Range, End, Landing, Remark, FieldCount };
    struct Verdict
    {
        QString text;
        bool isTrouble = false;
    };
    using Verdicts = std::map<TopicPartition, Verdict>;

    using QAbstractTableModel::QAbstractTableModel;

    /// Selection and scrolling survive, as long as the number of partitions does.
    void setPlan(ResetPlan plan, Verdicts verdicts);
    const Move &moveAt(int row) const { return m_plan.moves.at(row); }
    bool hasVerdicts() const { return !m_verdicts.empty(); }
    bool hasRemarks() const;
    /// Gives a text such as `The log of orders:7 runs from 0 to 1,200`.
    QString rangeText(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const Move &move, Field field) const;
    QColor colorOf(const Move &move, Field field) const;

    ResetPlan m_plan;
    Verdicts m_verdicts;
};

QColor colorOf(Direction direction);
MoveModel::Verdicts verdictsOf(const PartitionResults &results);

} // namespace lagwarden
