// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/checklist/checklistview.h"

#include "core/base/text.h"
#include "ui/checklist/progressbar.h"
#include "ui/checklist/stepcard.h"
#include "ui/checklist/steprow.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QAction>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTimer>

namespace lagwarden {

ChecklistView::ChecklistView(bool isReadOnly)
    : m_isReadOnly(isReadOnly)
    , m_progress(new ChecklistProgress)
    , m_next(makeButton({}, "next"))
    , m_whyNext(makeLabel({}, "caption"))
    , m_list(new QVBoxLayout)
    , m_area(static_cast<QScrollArea *>(makeScrolling(m_list)))
    , m_card(new StepCard)
{
    setAccessibleName(Tr::tr("Checklist"));
    setFocusPolicy(Qt::StrongFocus);
    m_next->setObjectName("nextStep");
    for (QWidget *line : std::initializer_list<QWidget *>{m_next, m_whyNext})
        line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setContentsMargins(0, 0, 0, 8);
    m_list->setSpacing(0);
    m_area->setProperty("role", u"footer"_s);
    m_card->setParent(m_area->widget());
    for (int phase = 0; phase < phaseCount; ++phase)
        addPhase(Phase(phase));

    auto *top = makeColumn({.margins = {16, 8, 16, 6}, .spacing = 0},
                           {m_progress, Gap{6}, m_next, m_whyNext});
    auto *layout = makeColumn({.owner = this, .spacing = 0}, {top, {m_area, 1}});
    if (!isReadOnly) {
        QLabel *keys = makeLabel(Tr::tr("C confirm  ·  N not applicable  ·  G next"), "caption");
        keys->setContentsMargins(16, 4, 0, 6);
        layout->addWidget(keys);
        addCommands();
    }

    connect(m_next, &QPushButton::clicked, this, &ChecklistView::chooseNext);
    connect(m_card, &StepCard::entered, this, &ChecklistView::takeEntry);
    connect(m_card, &StepCard::opened, this,
            [this](const Destination &destination, const QString &group) {
                m_followsNext = false;
                emit opened(destination, group);
            });
    connect(m_card, &StepCard::finishedTyping, this, qOverload<>(&QWidget::setFocus));
}

void ChecklistView::addPhase(Phase phase)
{
    PhaseParts &parts = m_phases.at(size_t(phase));
    parts = {new QWidget(m_area->widget()), makeLabel({}, "caption"), makeButton({}, "aside")};
    makeRow({.owner = parts.heading, .margins = {20, 10, 12, 4}, .spacing = 12},
            {makeLabel(QString::number(int(phase) + 1), "secondary"),
             {makeLabel(wordFor(phase), "heading"), 1},
             parts.count});
    parts.fold->setParent(m_area->widget());
    parts.fold->setCheckable(true);
    connect(parts.fold, &QPushButton::toggled, this, [this] { refresh(true); });
}

void ChecklistView::addCommands()
{
    const auto add = [this](const QString &text, Qt::Key key, const auto &run) {
        QAction *action = addAction(text, key, this, run);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setAutoRepeat(false);
    };
    for (const auto &[command, text, key] :
         {std::tuple(StepCard::Confirm, Tr::tr("&Confirm"), Qt::Key_C),
          {StepCard::NotApplicable, Tr::tr("&Not applicable…"), Qt::Key_N},
          {StepCard::Reopen, Tr::tr("&Reopen"), Qt::Key_R},
          {StepCard::Open, Tr::tr("&Open its view"), Qt::Key_O},
          {StepCard::Assign, Tr::tr("&Assign…"), Qt::Key_A},
          {StepCard::Note, Tr::tr("No&te…"), Qt::Key_T}}) {
        add(text, key, [this, command = command] { m_card->run(command); });
    }
    add(Tr::tr("&Go to the next best step"), Qt::Key_G, [this] { chooseNext(); });
    add(Tr::tr("Show or hide what is &folded"), Qt::Key_F, [this] {
        const bool shows = !m_phases.front().fold->isChecked();
        for (const PhaseParts &parts : m_phases)
            parts.fold->setChecked(shows);
    });
}

void ChecklistView::present(const Incident &incident, const ChecklistState &checklistState)
{
    const bool isAnother = std::exchange(m_incidentId, incident.id) != incident.id;
    m_title = incident.checklist.title;
    m_namesGroups = incident.groups.size() > 1;
    m_checklistState = checklistState;
    if (isAnother) {
        if (m_card->isTyping())
            m_card->stopTyping();
        m_followsNext = true;
        m_awaitsAnswer = false;
    }

    const Step *current = m_checklistState.find(m_current);
    const bool wasAnswered = m_awaitsAnswer && current && current->state.answer != m_answerBefore;
    // Never under someone who may be about to answer the step that is there.
    const bool isIdle = !underMouse() && !isAncestorOf(window()->focusWidget());
    const bool isFirstVerdict =
        !std::exchange(m_hasVerdict, !incident.findings.empty()) && m_hasVerdict;
    const bool movesOn =
        isAnother || !current
        || (!m_card->isTyping() && (wasAnswered || (m_followsNext && (isIdle || isFirstVerdict))));
    if (wasAnswered)
        m_awaitsAnswer = false;
    if (movesOn && (m_checklistState.next || !current) && !m_checklistState.steps.empty())
        m_current = m_checklistState.steps.at(m_checklistState.next.value_or(0)).item.key();
    refresh(movesOn || !underMouse());
}

void ChecklistView::choose(const QString &key)
{
    m_current = key;
    m_followsNext = false;
    m_awaitsAnswer = false;
    setFocus();
    refresh(true);
    scrollToCard();
}

void ChecklistView::chooseNext()
{
    if (m_checklistState.next)
        choose(m_checklistState.steps.at(*m_checklistState.next).item.key());
}

void ChecklistView::takeEntry(const Event &event)
{
    if (m_awaitsAnswer && event.code == events::confirmed)
        return; // A second press, before the first was saved.
    m_followsNext = false;
    m_awaitsAnswer = event.code == events::confirmed || event.code == events::notApplicable;
    m_answerBefore = m_card->step().state.answer;
    setFocus();
    emit entered(event);
}

QStringList ChecklistView::keysToList() const
{
    QStringList keys;
    for (const Step &step : m_checklistState.steps) {
        if (!step.isFolded || step.item.key() == m_current
            || m_phases.at(size_t(step.item.phase)).fold->isChecked())
            keys << step.item.key();
    }
    return keys;
}

void ChecklistView::refresh(bool mayMoveRows)
{
    m_progress->setChecklistState(m_title, m_checklistState, m_current);
    m_next->setEnabled(m_checklistState.next.has_value());
    m_next->setText(m_checklistState.next
                        ? Tr::tr("Next: %1")
                              .arg(plainButtonText(
                                  m_checklistState.steps.at(*m_checklistState.next).item.title))
                        : Tr::tr("No step is left to do"));
    m_whyNext->setText(m_checklistState.whyNext.isEmpty()
                           ? QString()
                           : Tr::tr("Because: %1").arg(m_checklistState.whyNext));

    const auto isGone = [this](const QString &key) { return !m_checklistState.find(key); };
    if (const QStringList keys = keysToList();
        (keys != m_listed || m_laidOutAround != m_current)
        && (mayMoveRows || std::ranges::any_of(m_listed, isGone))) {
        m_listed = keys;
        layOutRows();
    }
    std::array<int, phaseCount> folded{};
    for (const Step &step : m_checklistState.steps) {
        folded.at(size_t(step.item.phase)) += step.isFolded ? 1 : 0;
        if (step.item.key() == m_current)
            m_card->setStep(step, m_namesGroups, m_isReadOnly);
        else if (m_rows.contains(step.item.key()))
            m_rows.at(step.item.key())->setStep(step, m_namesGroups);
    }
    for (int phase = 0; const PhaseParts &parts : m_phases) {
        const int count = folded.at(phase);
        const qsizetype total = m_checklistState.total(Phase(phase));
        parts.count->setText(
            total == 0
                ? QString()
                : Tr::tr("%1 of %2").arg(m_checklistState.answered(Phase(phase))).arg(total));
        parts.fold->setText(parts.fold->isChecked() ? Tr::tr("Hide what does not apply")
                            : count == 1            ? Tr::tr("1 step does not apply")
                                                    : Tr::tr("%1 steps do not apply").arg(count));
        parts.heading->setVisible(total + count > 0);
        if (mayMoveRows)
            parts.fold->setVisible(count > 0);
        ++phase;
    }
}

void ChecklistView::layOutRows()
{
    const bool wasInSight = !m_card->visibleRegion().isEmpty();
    while (const QLayoutItem *item = m_list->takeAt(0))
        delete item;
    for (const auto &[key, row] : m_rows)
        row->setVisible(key != m_current && m_listed.contains(key));
    for (int phase = 0; const PhaseParts &parts : m_phases) {
        m_list->addWidget(parts.heading);
        for (const QString &key : std::as_const(m_listed)) {
            if (m_checklistState.find(key)->item.phase != Phase(phase))
                continue;
            if (key == m_current) {
                m_list->addWidget(m_card);
                continue;
            }
            StepRow *&row = m_rows[key];
            if (!row) {
                row = new StepRow;
                connect(row, &StepRow::clicked, this, [this, key] { choose(key); });
            }
            m_list->addWidget(row);
        }
        m_list->addWidget(parts.fold);
        ++phase;
    }
    m_list->addStretch();
    m_card->setVisible(m_listed.contains(m_current));
    if (std::exchange(m_laidOutAround, m_current) != m_current || wasInSight)
        scrollToCard();
}

/// The scroll waits until the layout has placed the card.
void ChecklistView::scrollToCard()
{
    QTimer::singleShot(30ms, this, [this] { m_area->ensureWidgetVisible(m_card, 0, 50); });
}

void ChecklistView::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) || m_listed.isEmpty()) {
        QWidget::keyPressEvent(event);
        return;
    }
    const qsizetype place = m_listed.indexOf(m_current) + (event->key() == Qt::Key_Up ? -1 : 1);
    choose(QString(m_listed.at(std::clamp<qsizetype>(place, 0, m_listed.size() - 1))));
}

void ChecklistView::leaveEvent(QEvent *)
{
    refresh(true);
}

void ChecklistView::showEvent(QShowEvent *)
{
    scrollToCard();
}

} // namespace lagwarden
