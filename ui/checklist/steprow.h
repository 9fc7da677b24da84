// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QAbstractButton>

namespace lagwarden {

/// A checklist item that is not the current one.
class StepRow : public QAbstractButton
{
    Q_OBJECT

public:
    StepRow();

    /// `namesGroup` where the incident has several.
    void setStep(const Step &step, bool namesGroup);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Step m_step;
    QString m_detail;
    QString m_byline;
    Severity m_severity = Severity::Normal;
};

/// A ring, tick, dash or warning.
void drawStepMark(QPainter &painter, const QPointF &centre, const Step &step, bool isCurrent);
Severity severityOf(Evidence::Look look);
QString evidenceLine(const Evidence &evidence, bool namesGroup);

} // namespace lagwarden
