// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/remedysession.h"
#include "ui/wizard/wizardframe.h"

namespace lagwarden {

class CodePage;
class GuardList;

/// For the second person: the saved plan of a remedy against the live cluster, then its code.
class RemedyReview : public WizardFrame
{
    Q_OBJECT

public:
    RemedyReview(ClusterConnection &connection, const RemedyPlan &saved, QWidget *parent);

protected:
    void goOn() override;
    void goBack() override;

private:
    void refresh();

    RemedyPlan m_plan;
    RemedySession m_session;
    CodePage *m_code;
    GuardList *m_guards;
};

} // namespace lagwarden
