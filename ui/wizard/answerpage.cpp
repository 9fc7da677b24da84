// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/answerpage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace lagwarden {

AnswerPage::AnswerPage(ChangeSession &session, ReviewRequest request)
    : StepPage(session, ChangeSession::Review, Tr::tr("Answer"))
    , m_request(std::move(request))
    , m_reviewer(makeField(Tr::tr("Your name")))
    , m_comment(makeField(Tr::tr("Comment"), Tr::tr("If you have one")))
    , m_approve(makeButton(Tr::tr("Approve"), "primary"))
    , m_decline(makeButton(Tr::tr("Decline")))
    , m_status(makeParagraph("secondary"))
{
    m_status->setObjectName("answerStatus");
    m_reviewer->setText(operatorName());
    m_reviewer->setMaximumWidth(320);
    m_comment->setMaxLength(300);
    setFocusProxy(m_comment);
    makeColumn({.owner = this},
               {makeLabel(m_reviewer->accessibleName(), "secondary"), m_reviewer, Gap{8},
                makeLabel(m_comment->accessibleName(), "secondary"), m_comment, Gap{16},
                makeRow({.spacing = 8}, {m_approve, m_decline, Stretch{}}), Gap{8}, m_status,
                Stretch{}});
    connect(m_reviewer, &QLineEdit::textEdited, this, &AnswerPage::present);
    connect(m_approve, &QPushButton::clicked, this, [this] { send(true); });
    connect(m_decline, &QPushButton::clicked, this, [this] { send(false); });
}

StepPage::Heading AnswerPage::heading() const
{
    return {Tr::tr("Your answer to %1").arg(shortened(m_request.who, 60)),
            Tr::tr("Reason: %1").arg(shortened(m_request.reason, 300))};
}

void AnswerPage::send(bool approves)
{
    const QString reviewer = m_reviewer->text().simplified();
    m_sent = {m_request.id, reviewer,
              approves ? reviewCode(m_session.proposal().fingerprint, reviewer) : QString(),
              m_comment->text().trimmed()};
    m_session.service().tellTeam([record = m_sent->record()](TeamStore &store) {
        std::ignore = store.add({record}); // The page goes on saying that it has not arrived.
    });
    present();
}

void AnswerPage::present()
{
    const bool isAsked =
        std::ranges::count(m_session.service().team().requests, m_request.id, &ReviewRequest::id)
        > 0;
    const bool mayAnswer =
        isAsked && !(m_sent && m_sent->approves()) && !m_reviewer->text().trimmed().isEmpty();
    m_approve->setEnabled(mayAnswer && worstOf(m_session.planGuards()) == Guard::Pass);
    m_decline->setEnabled(mayAnswer && !m_sent);
    const QString who = shortened(m_request.who, 60);
    m_status->setText(
        !m_sent && isAsked ? Tr::tr("An approval holds only for the plan that you have seen.")
        : !m_sent ? Tr::tr("%1 no longer asks: the plan was approved, changed or given up, or "
                           "the team folder has gone quiet.")
                        .arg(who)
        : !m_sent->approves() ? Tr::tr("You have declined, and %1 is told.").arg(who)
        : isAsked ? Tr::tr("Your approval is on its way to %1. If it does not arrive, read them "
                           "this code: %2")
                        .arg(who, m_sent->code)
                  : Tr::tr("You have approved, and %1 no longer waits for a review.").arg(who));
}

} // namespace lagwarden
