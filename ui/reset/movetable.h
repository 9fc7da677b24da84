// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/reset/movemodel.h"

#include <QTableView>

namespace lagwarden {

/// A plan's partitions, each with a bar that shows its move within its log.
class MoveTable : public QTableView
{
    Q_OBJECT

public:
    MoveTable();

    void setPlan(const ResetPlan &plan, const MoveModel::Verdicts &verdicts = {});
    /// Describes the current row's log range. It is empty while the range has columns of its own.
    QString rangeText() const;

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();

    MoveModel *m_model;
};

} // namespace lagwarden
