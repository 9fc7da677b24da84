// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

#include <QWidget>

namespace lagwarden {

/// The checklist's title, how much of it is answered, and a dash for each step.
class ChecklistProgress : public QWidget
{
    Q_OBJECT

public:
    ChecklistProgress();

    void setChecklistState(const QString &title, const ChecklistState &checklistState,
                           const QString &currentKey);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Dash { Open, Answered, Flagged, Current };

    QString m_title;
    QString m_count;
    std::vector<Dash> m_dashes;
};

} // namespace lagwarden
