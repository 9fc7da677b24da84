// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/reviewpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/planfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/approvalform.h"
#include "ui/wizard/plansummaryview.h"

namespace lagwarden {

ReviewPage::ReviewPage(ChangeSession &session)
    : StepPage(session, ChangeSession::Review, Tr::tr("Review"))
    , m_setback(new Banner)
    , m_commands(new PlanSummaryView(PlanSummaryView::Commands))
    , m_form(new ApprovalForm)
{
    m_setback->setObjectName("turned");
    makeColumn({.owner = this}, {m_setback, m_commands, {m_form, 1}});
    setFocusProxy(m_form);
    connect(m_form, &ApprovalForm::edited, &session,
            [this] { m_session.setApproval(m_form->approval()); });
    connect(m_form, &ApprovalForm::teamReviewRequested, this, [this] {
        const Result<> asked = m_session.askTeamForReview();
        m_askFailure = asked ? std::nullopt : std::optional(asked.failure());
        presentTeamReview();
    });
    connect(m_form, &ApprovalForm::savePlanRequested, this, [this] {
        saveAs(this, u"%1 plan"_s.arg(m_session.proposal().subject), u"json"_s,
               spellPlan(m_session.change()->json()));
    });
}

void ReviewPage::present()
{
    m_setback->setNotices(m_session.setback() ? std::vector{*m_session.setback()}
                                              : std::vector<Notice>());
    m_commands->setVisible(!m_session.offsets());
    m_commands->present(m_session.offsets() ? nullptr : m_session.change());
    m_form->setProposal(m_session.proposal(), m_session.policy());
    if (m_session.approval().fingerprint != m_session.proposal().fingerprint)
        m_session.setApproval(m_form->approval());
    presentTeamReview();
}

void ReviewPage::presentTeamReview()
{
    QStringList told;
    std::optional<ReviewAnswer> approval;
    for (const ReviewAnswer &answer : m_session.teamAnswers()) {
        told << answer.text();
        if (answer.approves() && !approval)
            approval = answer;
    }
    if (!approval && m_session.service().team().hasOutage)
        told << Tr::tr("The team folder is away, so no colleague sees a request until it is back.");
    else if (!approval && m_session.hasAskedTeam())
        told << Tr::tr("Waiting for a colleague to approve it in their window.");
    else if (!approval && m_session.canAskTeam())
        told << (m_askFailure ? m_askFailure->text()
                              : Tr::tr("The plan appears in your colleagues' windows, and their "
                                       "answer comes back here."));
    m_form->showTeamReview(m_session.canAskTeam() && (approval || !m_session.hasAskedTeam()),
                           told.join(u' '));
    if (std::exchange(m_taken, approval) != approval && approval)
        m_form->takeAnswer(*approval);
}

StepPage::Heading ReviewPage::heading() const
{
    const OffsetChange *offsets = m_session.offsets();
    return {offsets ? Tr::tr("Review the %1").arg(purposeText(offsets->plan().target))
                    : m_session.change()->summary().title,
            !offsets || m_session.watch().isEmpty()
                ? Tr::tr("All of this goes into the audit log.")
                : Tr::tr("Leave the consumers running for now, so that their outage is short.")};
}

QString ReviewPage::note() const
{
    const Approval &approval = m_session.approval();
    return approval.check == Approval::Solo ? Tr::tr("solo") : printable(approval.reviewer);
}

} // namespace lagwarden
