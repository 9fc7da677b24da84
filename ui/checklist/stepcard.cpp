// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/checklist/stepcard.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/session/remedies.h"
#include "ui/checklist/steprow.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace lagwarden {
namespace {

QString recordOf(const Step &step, bool namesGroup)
{
    QStringList lines;
    const auto signedBy = [](const Event &event) {
        return u"%1, %2"_s.arg(event.who, formatLocal(event.at, u"HH:mm"_s));
    };
    if (const std::optional<Event> &answer = step.state.answer) {
        if (answer->code == events::notApplicable)
            lines << Tr::tr("Not applicable (%1): %2")
                         .arg(signedBy(*answer), answer->values[u"text"].toString());
        else if (step.confirmed)
            lines << Tr::tr("Confirmed (%1): %2")
                         .arg(signedBy(*answer), evidenceLine(*step.confirmed, namesGroup));
        else
            lines << Tr::tr("Confirmed (%1)").arg(signedBy(*answer));
    }
    if (!step.state.assignee.isEmpty())
        lines << Tr::tr("Assigned to %1").arg(step.state.assignee);
    for (const Event &note : step.state.notes)
        lines << Tr::tr("Note (%1): %2").arg(signedBy(note), note.values[u"text"].toString());
    return lines.join(u'\n');
}

/// Shows an item's live value, beside a marker that says whether it looks right.
class EvidenceWell : public QFrame
{
public:
    explicit EvidenceWell(const Step &step)
        : m_step(step)
    {
        setProperty("role", u"well"_s);
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QFrame::paintEvent(event);
        QPainter painter(this);
        if (m_step.live && m_step.live->look == Evidence::Right)
            drawTick(painter, {15, 16}, 13);
        else if (m_step.live)
            drawMarker(painter, {15, 16}, severityOf(m_step.live->look), 9);
    }

private:
    const Step &m_step;
};

} // namespace

StepCard::StepCard()
    : m_title(makeParagraph("step"))
    , m_how(makeParagraph("secondary"))
    , m_warning(makeParagraph("warning"))
    , m_well(new EvidenceWell(m_step))
    , m_look(makeLabel({}, "caption"))
    , m_evidence(makeParagraph())
    , m_record(makeParagraph("caption"))
    , m_typed(makeField(Tr::tr("Text for this item")))
{
    setProperty("role", u"highlight"_s);
    makeColumn({.owner = m_well, .margins = {28, 7, 8, 6}, .spacing = 1}, {m_evidence, m_look});

    auto *answers = makeRow({}, {{addCommand(Confirm, Tr::tr("Confirm"), "primary"), 1},
                                 {addCommand(NotApplicable, Tr::tr("Not applicable"), ""), 1},
                                 {addCommand(Reopen, Tr::tr("Reopen"), ""), 1}});
    auto *links = makeRow({.spacing = 4}, {addCommand(Open, {}, "link"), Stretch{},
                                           addCommand(Assign, Tr::tr("Assign"), "link"),
                                           addCommand(Note, Tr::tr("Note"), "link")});

    makeColumn({.owner = this, .margins = {40, 8, 10, 8}, .spacing = 6},
               {m_title, m_how, m_warning, m_well, m_record, m_typed, answers, links});
    for (QLabel *label : {m_title, m_how, m_warning, m_evidence, m_record})
        label->setFocusPolicy(Qt::NoFocus);

    m_typed->setMaxLength(2000);
    m_typed->hide();
    m_typed->installEventFilter(this);
    connect(m_typed, &QLineEdit::returnPressed, this, &StepCard::takeTyped);
}

QPushButton *StepCard::addCommand(Command command, const QString &text, const char *role)
{
    QPushButton *button = m_buttons[command] = makeButton(text, role);
    connect(button, &QPushButton::clicked, this, [this, command] { run(command); });
    return button;
}

void StepCard::setStep(const Step &step, bool namesGroup, bool isReadOnly)
{
    if (std::exchange(m_step, step).item.key() != step.item.key() && isTyping())
        stopTyping();
    m_title->setText(namesGroup && !step.item.group.isEmpty()
                         ? u"%1 (%2)"_s.arg(step.item.title, printable(step.item.group))
                         : step.item.title);
    setAccessibleName(m_title->text());
    showText(m_how, step.item.how);
    showText(m_warning,
             step.isFlagged
                 ? Tr::tr("The figures for this step have got worse since it was confirmed.")
             : step.warning.isEmpty() || step.isAnswered()
                 ? QString()
                 : Tr::tr("Harmful now. %1").arg(step.warning));
    m_well->setVisible(step.live.has_value());
    if (step.live) {
        m_evidence->setText(evidenceLine(*step.live, namesGroup));
        m_look->setText(std::array{Tr::tr("Live: looks wrong"), Tr::tr("Live: cannot tell"),
                                   Tr::tr("Live: looks right")}
                            .at(step.live->look));
    }
    showText(m_record, recordOf(step, namesGroup));

    m_buttons[Open]->setText(destinationText(step.item.opens));
    const std::map<Command, bool> offered{{Confirm, !step.isAnswered() || step.isFlagged},
                                          {NotApplicable, !step.isAnswered()},
                                          {Reopen, step.isAnswered()},
                                          {Open, step.item.opens != Destination::None},
                                          {Assign, true},
                                          {Note, true}};
    for (const auto &[command, button] : m_buttons)
        button->setVisible(!isReadOnly && offered.at(command));
    update();
}

bool StepCard::offers(Command command) const
{
    return isVisible() && m_buttons.at(command)->isVisible();
}

bool StepCard::isTyping() const
{
    return !m_typed->isHidden();
}

void StepCard::run(Command command)
{
    if (!offers(command))
        return;
    switch (command) {
    case Confirm:
        emit entered(confirmation(m_step, {}, {}));
        break;
    case Reopen:
        emit entered({.code = events::itemReopened, .values = {{u"item"_s, m_step.item.key()}}});
        break;
    case Open:
        emit opened(m_step.item.opens, m_step.live ? m_step.live->group : m_step.item.group);
        break;
    case NotApplicable:
        ask(command, Tr::tr("Why not? Then Enter"));
        break;
    case Assign:
        ask(command, Tr::tr("To whom? Then Enter"), m_step.state.assignee);
        break;
    case Note:
        ask(command, Tr::tr("A note, then Enter"));
        break;
    }
}

void StepCard::ask(Command command, const QString &prompt, const QString &text)
{
    m_typingFor = command;
    m_typed->setPlaceholderText(prompt);
    m_typed->setAccessibleDescription(prompt);
    m_typed->setText(text);
    m_typed->selectAll();
    m_typed->show();
    m_typed->setFocus();
}

void StepCard::takeTyped()
{
    const QString text = m_typed->text().trimmed();
    const bool isAssigning = m_typingFor == Assign;
    if (text.isEmpty() && !isAssigning)
        return;
    const bool isNews = !isAssigning || text != m_step.state.assignee;
    const Event event{
        .code = isAssigning           ? events::assigned
                : m_typingFor == Note ? events::note
                                      : events::notApplicable,
        .values = {{u"item"_s, m_step.item.key()}, {isAssigning ? u"to"_s : u"text"_s, text}}};
    stopTyping();
    if (isNews)
        emit entered(event);
}

void StepCard::stopTyping()
{
    emit finishedTyping();
    m_typed->hide();
}

bool StepCard::eventFilter(QObject *watched, QEvent *event)
{
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    const int key = isKey ? static_cast<QKeyEvent *>(event)->key() : 0;
    // Moving on would drop what has been typed.
    if (key != Qt::Key_Escape && key != Qt::Key_Up && key != Qt::Key_Down)
        return QFrame::eventFilter(watched, event);
    event->accept();
    if (key == Qt::Key_Escape && event->type() == QEvent::KeyPress)
        stopTyping();
    return true;
}

void StepCard::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    QPainter painter(this);
    drawStepMark(painter, {24, 17}, m_step, true);
}

} // namespace lagwarden
