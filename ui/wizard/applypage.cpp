// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/applypage.h"

#include "core/base/text.h"
#include "core/remedy/offsets/resetwording.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/guardlist.h"

#include <QCheckBox>
#include <QGridLayout>

namespace lagwarden {

ApplyPage::ApplyPage(ChangeSession &session)
    : StepPage(session, ChangeSession::Apply, Tr::tr("Apply"))
    , m_refusal(new Banner)
    , m_guards(new GuardList(Tr::tr("Guards"), 2))
    , m_arm(new QCheckBox(Tr::tr("Arm: apply as soon as every guard passes")))
    , m_status(makeParagraph("secondary"))
    , m_apply(makeButton({}, "danger"))
{
    m_apply->setObjectName("apply");
    m_refusal->setObjectName("refusal");
    QFrame *box = makePanel("well");
    auto *controls = new QGridLayout(box);
    controls->setContentsMargins(16, 14, 16, 14);
    controls->addWidget(m_arm, 0, 0);
    controls->addWidget(m_status, 1, 0);
    controls->addWidget(m_apply, 0, 1, 2, 1);
    controls->setColumnStretch(0, 1);

    makeColumn({.owner = this, .spacing = 10}, {m_refusal, {m_guards, 1}, box});

    connect(m_apply, &QPushButton::clicked, &session, &ChangeSession::applyNow);
    connect(m_arm, &QCheckBox::clicked, &session, &ChangeSession::setArmed);
}

StepPage::Heading ApplyPage::heading() const
{
    if (const OffsetChange *offsets = m_session.offsets())
        return {Tr::tr("Apply the %1").arg(purposeText(offsets->plan().target)),
                Tr::tr("Apply checks all this once more, saves a backup, and writes exactly the "
                       "approved offsets.")};
    return {m_session.change()->summary().title,
            Tr::tr("Apply checks all this once more, and then does exactly what was approved.")};
}

void ApplyPage::present()
{
    const ChangeSession &session = m_session;
    const Guards guards = session.allGuards();
    std::vector<Notice> refusals;
    for (const Guard &guard : session.refusal())
        refusals.push_back({Severity::Critical,
                            Tr::tr("The last check refused, and nothing was written."),
                            guard.title + Tr::tr(": ") + guard.detail});
    m_refusal->setNotices(std::move(refusals));
    m_guards->setGuards(guards);

    const Guard::State worst = worstOf(guards);
    m_apply->setText(session.change()->summary().action);
    m_apply->setEnabled(worst == Guard::Pass && !session.isBusy());
    m_arm->setChecked(session.isArmed());
    // Once all pass there is nothing to wait for, and the button is the only way.
    m_arm->setEnabled(!session.isApplying() && (worst == Guard::Wait || session.isArmed()));
    m_status->setText(session.isApplying()   ? Tr::tr("Checking again, saving the backup, writing…")
                      : session.isArmed()    ? Tr::tr("Armed. It will write with no further click.")
                      : worst == Guard::Pass ? Tr::tr("Every guard passes.")
                      : worst == Guard::Wait
                          ? Tr::tr("Waiting for the guards.")
                          : Tr::tr("A guard has failed. Go back to put it right."));
}

} // namespace lagwarden
