// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

#include <QTimer>

namespace lagwarden {

class Banner;
class ParameterForm;
class PlanSummaryView;

/// The preview of a remedy that moves no offsets: a form of its parameters, and the plan, which
/// follows them as they are typed.
class PlanPage : public StepPage
{
public:
    /// The cluster's groups and topics complete what is typed. It may be null.
    PlanPage(ChangeSession &session, const AssessmentPtr &cluster, const TypedArguments &arguments);

    void present() override;
    Heading heading() const override;
    QString note() const override;
    bool isComplete() const override { return !m_typing.isActive() && m_session.canAdvance(); }

private:
    QTimer m_typing;
    QString m_title; ///< That of the last plan, which stays while the next is made.
    Banner *m_advice;
    ParameterForm *m_form;
    Banner *m_problem;
    PlanSummaryView *m_summary;
};

} // namespace lagwarden
