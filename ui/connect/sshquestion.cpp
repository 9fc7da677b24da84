// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/connect/sshquestion.h"

#include "core/base/format.h"
#include "core/base/instant.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QLineEdit>
#include <QTimer>

namespace lagwarden {

SshQuestion::SshQuestion(const QString &bastion, const QString &question, const QString &kind)
{
    setWindowTitle(Tr::tr("Log in with ssh"));
    // It is another process than the window, which may open on top of it a moment later.
    setWindowFlag(Qt::WindowStaysOnTopHint);
    QTimer::singleShot(1s, this, &QWidget::raise);
    const bool isAboutHostKey = question.contains(u"(yes/no");
    QLabel *text = makeParagraph("", withoutControls(question.trimmed().left(2000)));
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout *column = makeColumn(
        {.owner = this, .margins = {16, 16, 16, 16}},
        {makeLabel(Tr::tr("ssh asks this, to log in to %1").arg(shortened(bastion, 40)), "heading"),
         text});
    if (!isAboutHostKey && kind.isEmpty()) {
        m_field = makeField(Tr::tr("Answer"));
        m_field->setEchoMode(QLineEdit::Password);
        column->addWidget(m_field);
    }
    QPushButton *accept = makeButton(isAboutHostKey ? Tr::tr("Trust this key")
                                     : m_field      ? Tr::tr("Log in")
                                                    : Tr::tr("Continue"),
                                     "primary");
    column->addSpacing(8);
    column->addLayout(makeDialogButtons(this, accept));
    if (isAboutHostKey) { // An Enter that was meant for another window must not trust a key.
        accept->setDefault(false);
        accept->setAutoDefault(false);
    }
    fitHeight(this, 600);
}

QString SshQuestion::answer() const
{
    return m_field ? m_field->text() : u"yes"_s;
}

} // namespace lagwarden
