// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/approvalform.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QStackedWidget>

namespace lagwarden {
namespace {

QWidget *rowOf(std::initializer_list<std::pair<QWidget *, int>> stretched,
               Qt::Alignment alignment = Qt::AlignBottom)
{
    auto *row = new QWidget;
    auto *layout = makeRow({.owner = row, .spacing = 12}, {});
    for (const auto &[widget, stretch] : stretched)
        layout->addWidget(widget, stretch, alignment);
    return row;
}

} // namespace

ApprovalForm::ApprovalForm()
    : m_operator(makeField(Tr::tr("Your name")))
    , m_reason(makeField(Tr::tr("Reason"), Tr::tr("What happened, and the ticket")))
    , m_ways(
          new Segments({Tr::tr("At this screen"), Tr::tr("On their own machine"), Tr::tr("Solo")},
                       Tr::tr("Second person")))
    , m_wayPages(new QStackedWidget)
    , m_reviewer(makeField(Tr::tr("Reviewer's name")))
    , m_checked(makeTick(Tr::tr("I am the reviewer, and have checked the preview")))
    , m_code(makeField(Tr::tr("Their code"), u"XXXX-XXXX"_s))
    , m_askTeam(makeButton(Tr::tr("Ask the team")))
    , m_teamStatus(makeParagraph("secondary"))
    , m_solo(makeTick(Tr::tr("Go without a reviewer")))
    , m_soloNote(makeLabel({}, "caption"))
    , m_unlock(makeTick(Tr::tr("Unlock writes to this cluster, for this one change")))
    , m_typedName(makeField(Tr::tr("Name to confirm")))
    , m_typePrompt(makeParagraph("secondary"))
{
    m_operator->setText(operatorName());
    m_soloNote->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    setFocusProxy(m_reason);

    auto *form = makeColumn({.margins = {0, 0, 4, 0}, .spacing = 10},
                            {rowOf({{labelled(m_reason), 3}, {labelled(m_operator), 1}})});
    addQuestions(form);
    form->addSpacing(8);
    addSecondPerson(form);
    form->addSpacing(8);
    form->addWidget(makeLabel(Tr::tr("Confirm"), "heading"));
    form->addWidget(m_unlock);
    form->addWidget(m_typePrompt);
    form->addWidget(m_typedName);
    form->addStretch();

    makeColumn({.owner = this}, {makeScrolling(form)});
    connect(m_typedName, &QLineEdit::textEdited, this, &ApprovalForm::edited);
}

QWidget *ApprovalForm::labelled(QLineEdit *field)
{
    field->setMaxLength(2000);
    connect(field, &QLineEdit::textEdited, this, &ApprovalForm::takeEdit);
    auto *box = new QWidget;
    makeColumn({.owner = box, .spacing = 4},
               {makeLabel(field->accessibleName(), "secondary"), field});
    return box;
}

QCheckBox *ApprovalForm::makeTick(const QString &text)
{
    auto *tick = new QCheckBox(text);
    connect(tick, &QCheckBox::clicked, this, &ApprovalForm::takeEdit);
    return tick;
}

void ApprovalForm::addQuestions(QBoxLayout *layout)
{
    QLineEdit *agreed = makeField(wordingOf(Question::SkipAgreedBy));
    QLineEdit *madeGood = makeField(wordingOf(Question::SkipMadeGood));
    QWidget *madeGoodBox = labelled(madeGood);
    QWidget *skipRow = rowOf({{labelled(agreed), 1}, {madeGoodBox, 1}});
    m_answers = {{Question::SkipAgreedBy, {skipRow, agreed, nullptr}},
                 {Question::SkipMadeGood, {madeGoodBox, madeGood, nullptr}}};
    layout->addWidget(skipRow);
    for (const Question question :
         {Question::Idempotent, Question::Checkpointed, Question::Inexact, Question::CatchUpGroup,
          Question::KeysMove, Question::Downstream, Question::Command}) {
        QCheckBox *tick = makeTick(wordingOf(question));
        m_answers[question] = {tick, nullptr, tick};
        layout->addWidget(tick);
    }
}

void ApprovalForm::addSecondPerson(QBoxLayout *layout)
{
    QPushButton *save = makeButton(Tr::tr("Save the plan to send…"));
    connect(save, &QPushButton::clicked, this, &ApprovalForm::savePlanRequested);
    m_checked->setMinimumHeight(m_code->sizeHint().height());
    m_wayPages->addWidget(rowOf({{m_checked, 1}}));
    m_wayPages->addWidget(rowOf({{labelled(m_code), 1}, {save, 0}}));
    m_wayPages->addWidget(rowOf({{m_solo, 0}, {m_soloNote, 1}}, Qt::AlignVCenter));
    m_wayPages->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_reviewerRow = labelled(m_reviewer);
    m_ways->setCurrent(0);
    connect(m_ways, &Segments::chosen, this, [this](int way) {
        showWay(way);
        takeEdit();
    });
    m_teamStatus->setObjectName("teamReview");
    m_teamRow = rowOf({{m_askTeam, 0}, {m_teamStatus, 1}}, Qt::AlignVCenter);
    m_teamRow->hide();
    connect(m_askTeam, &QPushButton::clicked, this, [this] {
        showWay(1);
        takeEdit();
        emit teamReviewRequested();
    });
    // The tick is one person's: it does not pass to another name.
    connect(m_reviewer, &QLineEdit::textEdited, this, [this] {
        m_checked->setChecked(false);
        takeEdit();
    });
    layout->addWidget(rowOf({{makeLabel(Tr::tr("A second person checks"), "heading"), 0},
                             {m_ways, 0},
                             {new QWidget, 1}},
                            Qt::AlignVCenter));
    layout->addWidget(m_teamRow);
    layout->addWidget(rowOf({{m_reviewerRow, 1}, {m_wayPages, 2}}));
}

void ApprovalForm::showWay(int way)
{
    m_ways->setCurrent(way);
    m_wayPages->setCurrentIndex(way);
    m_reviewerRow->setVisible(way < 2);
}

void ApprovalForm::showTeamReview(bool canAsk, const QString &status)
{
    m_teamRow->setVisible(!status.isEmpty());
    m_askTeam->setEnabled(canAsk);
    m_teamStatus->setText(status);
}

/// The name to confirm is cleared, so an answer from the folder never lets a change through alone.
void ApprovalForm::takeAnswer(const ReviewAnswer &answer)
{
    showWay(1);
    m_reviewer->setText(printable(answer.reviewer));
    m_code->setText(answer.code);
    takeEdit();
}

void ApprovalForm::takeEdit()
{
    m_typedName->clear();
    emit edited();
}

void ApprovalForm::setProposal(const Proposal &proposal, const WritePolicy &policy)
{
    m_unlock->setEnabled(policy.level != WritePolicy::Never);
    m_solo->setEnabled(policy.allowsSolo(proposal.subject) || m_solo->isChecked());
    m_soloNote->setText(policy.allowsSolo(proposal.subject)
                            ? Tr::tr("The audit log will mark this change as solo.")
                            : whyNotSolo(policy, proposal.subject));
    m_soloNote->setToolTip(plainToolTip(m_soloNote->text()));
    const bool isAnother = proposal.fingerprint != m_proposal.fingerprint;
    if (proposal.subject != m_proposal.subject || proposal.follows != m_proposal.follows
        || proposal.kind != m_proposal.kind) {
        for (QLineEdit *field : findChildren<QLineEdit *>()) {
            if (field != m_operator)
                field->clear();
        }
    }
    m_proposal = proposal;
    for (const auto &[question, answer] : m_answers)
        answer.row->setVisible(proposal.questions.contains(question));
    if (!isAnother)
        return;
    for (QCheckBox *tick : findChildren<QCheckBox *>())
        tick->setChecked(false);
    m_code->clear();
    m_typePrompt->setText(
        Tr::tr("Last, type the name: %1").arg(printable(proposal.subject).left(300)));

    takeEdit();
}

Approval ApprovalForm::approval() const
{
    const std::array checks{m_checked->isChecked() ? Approval::SameScreen : Approval::Nobody,
                            Approval::ByCode,
                            m_solo->isChecked() ? Approval::Solo : Approval::Nobody};
    Approval approval{.fingerprint = m_proposal.fingerprint,
                      .unlocked = m_unlock->isChecked(),
                      .operatorName = m_operator->text(),
                      .reason = m_reason->text(),
                      .check = checks.at(m_wayPages->currentIndex()),
                      .reviewer = m_reviewer->text(),
                      .code = m_code->text(),
                      .typedName = m_typedName->text()};
    for (const auto &[question, answer] : m_answers)
        approval.answers[question] = answer.text                ? answer.text->text()
                                     : answer.tick->isChecked() ? u"yes"_s
                                                                : QString();
    return approval;
}

} // namespace lagwarden
