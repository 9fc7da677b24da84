// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"

#include <QWidget>

namespace lagwarden {

class GuardList;
class TallyCard;

/// The wizard's right column: this step's guards, and what an offset change skips and replays.
class PlanSide : public QWidget
{
    Q_OBJECT

public:
    PlanSide();

    /// It also hides itself when it has nothing to show.
    void present(const ChangeSession &session, bool isWanted);

private:
    void presentTallies(const ResetPlan &plan, const QString &catchUp);
    TallyCard *m_skips;
    TallyCard *m_replays;
    GuardList *m_guards;
};

} // namespace lagwarden
