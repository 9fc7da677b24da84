// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

#include <QWidget>

namespace lagwarden {

/// The time to drain for a few numbers of consumers, and where more stop helping.
class ScalingTable : public QWidget
{
    Q_OBJECT

public:
    struct Row
    {
        int consumers = 0;
        QString tag;
        std::optional<double> drain;
        QString why;
    };

    explicit ScalingTable(QWidget *parent = nullptr);

    /// The rows differ from `plan` only in their number of consumers.
    void present(const Workload &workload, const RecoveryPlan &plan, Millis target);
    const std::vector<Row> &rows() const { return m_rows; }

signals:
    void chosen(int consumers);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    std::vector<Row> m_rows;
    int m_planned = 0;
    double m_target = 1;
};

} // namespace lagwarden
