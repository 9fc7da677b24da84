// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

class ProjectionPlot;
class ScalingTable;

/// States the cheapest recovery plan, and shows what a plan would do to the backlog.
class RecoveryPage : public QWidget
{
    Q_OBJECT

public:
    struct Question
    {
        Workload workload;
        RecoveryPlan plan;
        bool isTried = false; ///< If false, the cheapest plan is drawn in place of `plan`.
        Millis target{};
        std::optional<double> loss;
        QStringList caveats;
    };

    explicit RecoveryPage(QWidget *parent = nullptr);

    void present(const Question &question);
    QString text() const;

signals:
    void planChosen(const lagwarden::RecoveryPlan &plan);

private:
    std::optional<RecoveryPlan> m_cheapest;
    RecoveryPlan m_shown;
    QLabel *m_advice;
    QLabel *m_caveats;
    QPushButton *m_try;
    QLabel *m_todayKey;
    QLabel *m_planKey;
    ProjectionPlot *m_plot;
    ScalingTable *m_table;
};

} // namespace lagwarden
