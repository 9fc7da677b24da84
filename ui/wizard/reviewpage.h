// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

namespace lagwarden {

class ApprovalForm;
class Banner;
class PlanSummaryView;

/// The Review step of any change: its command, the approval form, and why it was sent back.
class ReviewPage : public StepPage
{
public:
    explicit ReviewPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;
    QString note() const override;

private:
    void presentTeamReview();

    std::optional<Failure> m_askFailure;
    std::optional<ReviewAnswer> m_taken;
    Banner *m_setback;
    PlanSummaryView *m_commands;
    ApprovalForm *m_form;
};

} // namespace lagwarden
