// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"

#include <QWidget>

namespace lagwarden {

class GuardList;
class TallyCard;

/// What a plan skips and replays, kept apart, above the guards that matter at this step.
class PlanSide : public QWidget
{
    Q_OBJECT

public:
    PlanSide();

    void present(const ResetPlan &plan, const QString &catchUp, const Guards &guards);

private:
    TallyCard *m_skips;
    TallyCard *m_replays;
    GuardList *m_guards;
};

} // namespace lagwarden
