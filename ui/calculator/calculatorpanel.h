// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

#include <QWidget>

class QLabel;
class QStackedWidget;

namespace lagwarden {

struct Runbook;
class CapacityPage;
class InputField;
class MeasuredForm;
class RecoveryPage;

/// Works out recovery plans and capacity, for a live group or for numbers typed in.
class CalculatorPanel : public QWidget
{
    Q_OBJECT

public:
    explicit CalculatorPanel(QWidget *parent = nullptr);

    /// Edits are dropped when `subject` changes.
    void present(const QString &subject, const GroupLag &group, std::optional<Millis> staleFor);
    /// Uses the runbook's downstream limit and peak rate until others are typed. It may be null.
    void follow(const Runbook *runbook);
    void presentExample();
    QString text() const;

private:
    QWidget *makeInputs();
    std::vector<InputField *> planFields() const;
    void tryPlan(const RecoveryPlan &plan);
    void resetPlan();
    void calculate();
    bool isReady(const std::vector<InputField *> &fields);

    QString m_subject;
    std::optional<double> m_runbookPeak;
    QStringList m_caveats;
    bool m_showsCapacity = false;
    MeasuredForm *m_measured;
    InputField *m_consumers;
    InputField *m_throttle;
    InputField *m_speedUp;
    InputField *m_addedPartitions;
    InputField *m_downstream;
    InputField *m_target;
    InputField *m_peak;
    InputField *m_safety;
    QStackedWidget *m_answers;
    QLabel *m_waiting;
    RecoveryPage *m_recovery;
    CapacityPage *m_capacity;
};

} // namespace lagwarden
