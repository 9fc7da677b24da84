// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

#include <QTimer>

namespace lagwarden {

class Banner;
class ParameterForm;
class PlanSummaryView;

/// Previews a remedy that moves no offsets, and plans again as its parameters are typed.
class PlanPage : public StepPage
{
public:
    /// `cluster` supplies group and topic names for completion. It may be null.
    PlanPage(ChangeSession &session, const AssessmentPtr &cluster, const TypedArguments &arguments);

    void present() override;
    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return !m_typing.isActive() && m_session.canAdvance(); }

private:
    QTimer m_typing;
    QString m_title; ///< The last plan's title, which stays while the next plan is made.
    Banner *m_advice;
    ParameterForm *m_form;
    Banner *m_problem;
    PlanSummaryView *m_summary;
};

} // namespace lagwarden
