// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/codepage.h"

#include "core/base/text.h"
#include "core/remedy/approval.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace lagwarden {

CodePage::CodePage()
    : m_reviewer(makeField(Tr::tr("Your name")))
    , m_code(makeParagraph("figure"))
{
    m_code->setObjectName("code");
    m_reviewer->setMaximumWidth(320);
    setFocusProxy(m_reviewer);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(m_reviewer->accessibleName(), "secondary"));
    layout->addWidget(m_reviewer);
    layout->addSpacing(16);
    layout->addWidget(makeLabel(Tr::tr("Your code"), "secondary"));
    layout->addWidget(m_code);
    layout->addStretch();
    connect(m_reviewer, &QLineEdit::textEdited, this, [this] { setFingerprint(m_fingerprint); });
}

void CodePage::setFingerprint(const QByteArray &fingerprint)
{
    m_fingerprint = fingerprint;
    const bool isReady = !fingerprint.isEmpty() && !m_reviewer->text().trimmed().isEmpty();
    m_code->setText(isReady ? reviewCode(fingerprint, m_reviewer->text()) : u"····-····"_s);
}

} // namespace lagwarden
