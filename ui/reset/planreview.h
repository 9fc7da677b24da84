// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"
#include "ui/wizard/wizardframe.h"

namespace lagwarden {

class CodePage;

class PlanSide;
class PreviewPage;

/// For the second person: someone's saved plan against the live cluster, then its code.
class PlanReview : public WizardFrame
{
    Q_OBJECT

public:
    PlanReview(ClusterConnection &connection, const ResetPlan &saved, QWidget *parent);

protected:
    void goOn() override;
    void goBack() override;

private:
    void refresh();

    ResetSession m_session;
    bool m_hasTurned = false;
    PreviewPage *m_preview;
    PlanSide *m_side;
    CodePage *m_code;
};

} // namespace lagwarden
