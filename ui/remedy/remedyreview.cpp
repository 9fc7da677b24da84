// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/remedy/remedyreview.h"

#include "core/base/text.h"
#include "ui/remedy/briefview.h"
#include "ui/wizard/codepage.h"
#include "ui/wizard/guardlist.h"

namespace lagwarden {

RemedyReview::RemedyReview(ClusterConnection &connection, const RemedyPlan &saved, QWidget *parent)
    : WizardFrame(Tr::tr("Review a plan"), connection, parent)
    , m_plan(saved)
    , m_session(connection, saved.kind)
    , m_code(new CodePage)
    , m_guards(new GuardList(Tr::tr("Guards")))
{
    auto *brief = new BriefView;
    brief->present(saved);
    m_guards->setFixedWidth(240);
    setSubject(saved.subject);
    setLockNote(Tr::tr("A review writes nothing"));
    addStep(Tr::tr("Check the plan"), brief);
    addStep(Tr::tr("Read back the code"), m_code);
    setSide(m_guards);
    showStep(0);
    connect(&m_session, &ChangeSession::changed, this, &RemedyReview::refresh);
    m_session.adopt(saved);
}

void RemedyReview::goOn()
{
    showStep(1);
    refresh();
}

void RemedyReview::goBack()
{
    showStep(0);
    refresh();
}

void RemedyReview::refresh()
{
    const Guards guards = reviewGuardsOf(m_session.planGuards());
    const bool isSound = worstOf(guards) == Guard::Pass;
    m_guards->setGuards(guards);
    m_code->setFingerprint(isSound ? m_plan.fingerprint() : QByteArray());
    if (step() == 0)
        setHeading(briefOf(m_plan).title,
                   Tr::tr("The estimates are those of its preview. The guards are live."));
    else
        setHeading(Tr::tr("Read back your name and this code"),
                   Tr::tr("It fits only this plan, and only your name."));
    setFooter({.cancel = Tr::tr("Close"),
               .hasBack = step() > 0,
               .next = step() == 0 ? Tr::tr("I agree: show my code") : QString(),
               .canGoOn = isSound});
}

} // namespace lagwarden
