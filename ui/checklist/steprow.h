// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QAbstractButton>

namespace lagwarden {

/// Shows a checklist item that is not the current one, as a row that can be clicked.
class StepRow : public QAbstractButton
{
    Q_OBJECT

public:
    StepRow();

    /// Pass `namesGroup` when the incident has several groups.
    void setStep(const Step &step, bool namesGroup);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Step m_step;
    QString m_detail;
    QString m_byline;
    Severity m_severity = Severity::Normal;
};

void drawStepMark(QPainter &painter, const QPointF &centre, const Step &step, bool isCurrent);
Severity severityOf(Evidence::Look look);
QString evidenceLine(const Evidence &evidence, bool namesGroup);

} // namespace lagwarden
