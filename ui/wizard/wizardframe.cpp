// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/wizardframe.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/steprail.h"

#include <QStackedWidget>

namespace lagwarden {

WizardFrame::WizardFrame(const QString &title, ClusterConnection &connection, QWidget *parent)
    : QDialog(parent)
    , m_connection(connection)
    , m_rail(new StepRail)
    , m_subject(makeParagraph("secondary"))
    , m_lock(makeLabel())
    , m_lockNote(makeParagraph("caption"))
    , m_title(makeParagraph("title"))
    , m_subtitle(makeParagraph("secondary"))
    , m_pages(new QStackedWidget)
    , m_body(new QHBoxLayout)
    , m_extraButtons(new QHBoxLayout)
    , m_note(makeParagraph("secondary"))
    , m_cancel(makeButton({}))
    , m_back(makeButton(Tr::tr("Back")))
    , m_next(makeButton({}, "primary"))
{
    setUpWindow(this, title);
    m_title->setObjectName("title");
    m_next->setObjectName("next");
    m_note->setObjectName("footerNote");
    m_body->setSpacing(20);
    m_body->addWidget(m_pages, 1);

    auto *content = makeColumn({.margins = {24, 18, 20, 12}, .spacing = 4},
                               {m_title, m_subtitle, Gap{10}, {m_body, 1}});

    QFrame *footer = makePanel("footer");
    makeRow({.owner = footer, .margins = {24, 12, 20, 12}, .spacing = 8},
            {{m_note, 1}, m_extraButtons, Gap{16}, m_cancel, m_back, m_next});

    QFrame *sheet = makePanel("strip");
    makeColumn({.owner = sheet, .spacing = 0}, {{content, 1}, footer});
    makeRow({.owner = this, .spacing = 0}, {makeRail(title), {sheet, 1}});
    resizeWithinScreen(this, {1240, 780});

    connect(m_cancel, &QPushButton::clicked, this, &QWidget::close);
    connect(m_back, &QPushButton::clicked, this, [this] { goBack(); });
    connect(m_next, &QPushButton::clicked, this, [this] { goOn(); });
    connect(&connection, &ClusterConnection::closing, this, [this] { delete this; });
}

QWidget *WizardFrame::makeRail(const QString &title)
{
    const Target &target = m_connection.target();
    QLabel *cluster = makeParagraph("heading", printable(target.profile.name).left(80));
    QLabel *badge =
        makeLabel(target.traits().badge(target.profile.environment).left(16).toUpper(), "badge");

    auto *top = makeColumn({.margins = {12, 0, 4, 0}}, {makeLabel(title, "advice"), cluster});
    if (badge->text().isEmpty())
        delete badge;
    else
        top->addWidget(badge, 0, Qt::AlignLeft);
    top->addWidget(m_subject);
    auto *bottom = makeColumn({.margins = {12, 0, 4, 0}, .spacing = 2}, {m_lock, m_lockNote});

    auto *rail = new QWidget;
    rail->setFixedWidth(204);
    makeColumn({.owner = rail, .margins = {8, 22, 8, 14}, .spacing = 8},
               {top, Gap{14}, {m_rail, 1}, bottom});
    return rail;
}

void WizardFrame::showLockState(const QString &whileLocked)
{
    const bool isForbidden = m_connection.target().profile.writes.level == WritePolicy::Never;
    const bool isUnlocked = m_connection.changeService().isUnlocked();
    showLock(m_lock, isUnlocked);
    m_lockNote->setText(isForbidden  ? Tr::tr("The profile forbids all changes")
                        : isUnlocked ? Tr::tr("For this one change")
                                     : whileLocked);
}

void WizardFrame::showEvent(QShowEvent *event)
{
    tabThroughLayouts(this);
    QDialog::showEvent(event);
}

int WizardFrame::page() const
{
    return m_pages->currentIndex();
}

void WizardFrame::addStep(const QString &name, QWidget *page)
{
    m_rail->addStep(name);
    m_pages->addWidget(page);
}

void WizardFrame::setSide(QWidget *side)
{
    m_body->addWidget(side);
}

void WizardFrame::addFooterButton(QPushButton *button)
{
    m_extraButtons->addWidget(button);
}

void WizardFrame::setFirstUndone(int step)
{
    m_rail->setCurrent(page(), step);
}

void WizardFrame::showPage(int step)
{
    m_pages->setCurrentIndex(step);

    m_pages->currentWidget()->setFocus();
}

void WizardFrame::setStepNote(int step, const QString &note)
{
    m_rail->setNote(step, note);
}

void WizardFrame::setSubject(const QString &subject)
{
    m_subject->setText(printable(subject).left(160));
    m_subject->setToolTip(plainToolTip(printable(subject)));
}

void WizardFrame::setHeading(const QString &title, const QString &subtitle)
{
    m_title->setText(title);
    m_subtitle->setText(subtitle);
}

void WizardFrame::setFooter(const Footer &footer)
{
    m_note->setText(footer.note);
    m_cancel->setText(footer.cancel);
    m_cancel->setVisible(!footer.cancel.isEmpty());
    m_back->setVisible(footer.hasBack);
    m_next->setText(footer.next);
    m_next->setVisible(!footer.next.isEmpty());
    m_next->setEnabled(footer.canGoOn);
    // Setting a button's text drops its shortcut.
    m_back->setShortcut(Qt::ALT | Qt::Key_Left);
    m_next->setShortcut(Qt::ALT | Qt::Key_Right);
}

} // namespace lagwarden
