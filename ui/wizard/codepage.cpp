// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/codepage.h"

#include "core/base/text.h"
#include "core/change/approval.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QLineEdit>

namespace lagwarden {

CodePage::CodePage(ChangeSession &session)
    : StepPage(session, ChangeSession::Review, Tr::tr("Read back the code"))
    , m_reviewer(makeField(Tr::tr("Your name")))
    , m_code(makeParagraph("figure"))
{
    m_code->setObjectName("code");
    m_reviewer->setMaximumWidth(320);
    setFocusProxy(m_reviewer);
    makeColumn({.owner = this},
               {makeLabel(m_reviewer->accessibleName(), "secondary"), m_reviewer, Gap{16},
                makeLabel(Tr::tr("Your code"), "secondary"), m_code, Stretch{}});
    connect(m_reviewer, &QLineEdit::textEdited, this, &CodePage::present);
}

StepPage::Heading CodePage::heading() const
{
    return {Tr::tr("Read back your name and this code"),
            m_session.offsets()
                ? Tr::tr("The code works only for these partitions, targets and directions, and "
                         "only with your name.")
                : Tr::tr("The code works only for this plan, and only with your name.")};
}

void CodePage::present()
{
    const bool isReady =
        worstOf(m_session.planGuards()) == Guard::Pass && !m_reviewer->text().trimmed().isEmpty();
    m_code->setText(isReady ? reviewCode(m_session.proposal().fingerprint, m_reviewer->text())
                            : u"····-····"_s);
}

} // namespace lagwarden
