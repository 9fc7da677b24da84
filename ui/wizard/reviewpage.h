// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

namespace lagwarden {

class ApprovalForm;
class Banner;
class PlanSummaryView;

/// The Review step of any change: why it was sent back, if it was, the command that it will run,
/// and the form that approves it.
class ReviewPage : public StepPage
{
public:
    explicit ReviewPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;
    QString note() const override;

private:
    Banner *m_setback;
    PlanSummaryView *m_commands;
    ApprovalForm *m_form;
};

} // namespace lagwarden
