// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/planreview.h"

#include "core/base/text.h"
#include "core/remedy/resetwording.h"
#include "ui/reset/headings.h"
#include "ui/reset/planside.h"
#include "ui/reset/previewpage.h"
#include "ui/wizard/codepage.h"

namespace lagwarden {

PlanReview::PlanReview(ClusterConnection &connection, const ResetPlan &saved, QWidget *parent)
    : WizardFrame(Tr::tr("Review a plan"), connection, parent)
    , m_session(connection, saved.group)
    , m_preview(new PreviewPage)
    , m_side(new PlanSide)
    , m_code(new CodePage)
{
    setSubject(saved.group);
    setLockNote(Tr::tr("A review writes nothing"));
    addStep(Tr::tr("Check the plan"), m_preview);
    addStep(Tr::tr("Read back the code"), m_code);
    setSide(m_side);
    showStep(0);
    connect(&m_session, &ResetSession::changed, this, &PlanReview::refresh);
    m_session.adopt(saved);
    refresh();
}

void PlanReview::goOn()
{
    showStep(1);
    refresh();
}

void PlanReview::goBack()
{
    showStep(0);
    refresh();
}

void PlanReview::refresh()
{
    if (m_session.acceptTurns()) { // A code stands only for what its reviewer has seen.
        m_hasTurned = true;
        showStep(0);
    }
    const std::optional<ResetPlan> &plan = m_session.plan();
    const Guards guards = plan ? planGuards(*plan, m_session.watch()) : Guards();
    const bool isSound = worstOf(guards) == Guard::Pass;
    m_preview->present(m_session, plan);
    m_side->setVisible(plan.has_value());
    if (plan)
        m_side->present(*plan, catchUpText(*plan, m_session.lastRunning()), guards);
    m_code->setFingerprint(isSound ? plan->fingerprint() : QByteArray());

    if (!plan) {
        setHeading(Tr::tr("Check the plan"), Tr::tr("Reading the cluster…"));
    } else if (step() == 0) {
        setHeading(Tr::tr("Check the %1").arg(purposeText(plan->target)),
                   planOrigin(*plan) + u' '
                       + (m_hasTurned ? Tr::tr("Some partitions have changed direction since; this "
                                               "is what it would do now.")
                                      : Tr::tr("The current offsets are live.")));
    } else {
        setHeading(
            Tr::tr("Read back your name and this code"),
            Tr::tr("It fits only these partitions, targets and directions, and only your name."));
    }
    setFooter({.cancel = Tr::tr("Close"),
               .hasBack = step() > 0,
               .next = step() == 0 ? Tr::tr("I agree: show my code") : QString(),
               .canGoOn = isSound});
}

} // namespace lagwarden
