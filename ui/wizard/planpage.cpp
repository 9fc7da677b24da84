// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/planpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/wizard/parameterform.h"
#include "ui/wizard/plansummaryview.h"

namespace lagwarden {

PlanPage::PlanPage(ChangeSession &session, const AssessmentPtr &cluster,
                   const TypedArguments &arguments)
    : StepPage(session, ChangeSession::Plan,
               session.isForReviewer() ? Tr::tr("Check the plan") : Tr::tr("Preview"))
    , m_title(session.remedy().name)
    , m_advice(new Banner)
    , m_form(new ParameterForm(session.remedy().parameters, cluster))
    , m_problem(new Banner)
    , m_summary(new PlanSummaryView)
{
    m_advice->setObjectName("advice");
    m_problem->setObjectName("problem");
    makeColumn({.owner = this, .spacing = 12}, {m_advice, m_form, m_problem, {m_summary, 1}});
    if (session.isFollowUp() || session.isForReviewer())
        return;

    m_form->fill(arguments);
    setFocusProxy(m_form);
    m_typing.setSingleShot(true);
    m_typing.setInterval(350ms);
    connect(&m_typing, &QTimer::timeout, this, [this] { m_session.previewTyped(m_form->typed()); });
    connect(m_form, &ParameterForm::edited, this, [this] {
        m_typing.start();
        emit edited();
    });
    session.previewTyped(m_form->typed());
}

void PlanPage::present()
{
    m_form->setVisible(!m_session.isFollowUp() && !m_session.isForReviewer());
    if (!m_typing.isActive() && m_session.isOutdated())
        m_session.previewAgain();
    const std::optional<Advice> advice = m_session.advice();
    if (advice || m_session.isFollowUp())
        m_advice->setNotices(
            advice ? std::vector<Notice>{{advice->severity, Tr::tr("Live advice"), advice->text}}
                   : std::vector<Notice>());
    if (m_session.isPlanning()
        && !m_session.isFollowUp()) // What is on show stays until there is more.
        return;
    std::vector<Notice> problems;
    if (const std::optional<Failure> &failure = m_session.planFailure()) {
        const bool repeatsAdvice = advice && advice->text == failure->what;
        problems.push_back(repeatsAdvice ? Notice{Severity::Normal, failure->next}
                                         : Notice{Severity::Warning, failure->what, failure->next});
    }
    m_problem->setNotices(std::move(problems));
    m_summary->present(m_session.change());
    m_title = m_session.change() ? m_session.change()->summary().title : m_session.remedy().name;
}

StepPage::Heading PlanPage::heading() const
{
    return {
        m_title,
        m_session.isForReviewer()
            ? Tr::tr("The estimates are from when the plan was made. The guards are checked now.")
            : Tr::tr("A dry run: nothing is written.")};
}

QString PlanPage::note() const
{
    return m_session.change()
               ? Tr::tr("read at %1").arg(formatZoned(m_session.proposal().plannedAt))
               : QString();
}

} // namespace lagwarden
