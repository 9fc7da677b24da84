// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/approval.h"
#include "core/remedy/session/teamreview.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QStackedWidget;
class QBoxLayout;

namespace lagwarden {

class Segments;

/// The form that approves a change: reason, questions, second person, unlock and typed name.
class ApprovalForm : public QWidget
{
    Q_OBJECT

public:
    ApprovalForm();

    /// A different plan clears every tick, the code and the typed name. One for a different purpose
    /// also clears all text but the operator's name.
    void setProposal(const Proposal &proposal, const WritePolicy &policy);
    Approval approval() const;
    /// Offers to ask the team for the review, and says in `status` how that stands.
    void showTeamReview(bool canAsk, const QString &status);
    /// Fills in a colleague's name and code, as if they had been read aloud.
    void takeAnswer(const ReviewAnswer &answer);

signals:
    void edited();
    void savePlanRequested();
    void teamReviewRequested();

private:
    struct Answer
    {
        QWidget *row;
        QLineEdit *text; ///< Either this or `tick` is null.
        QCheckBox *tick;
    };

    QWidget *labelled(QLineEdit *field);
    void addQuestions(QBoxLayout *layout);
    void addSecondPerson(QBoxLayout *layout);
    QCheckBox *makeTick(const QString &text);
    void takeEdit();
    void showWay(int way);

    Proposal m_proposal;
    QLineEdit *m_operator;
    QLineEdit *m_reason;
    std::map<Question, Answer> m_answers;
    Segments *m_ways;
    QStackedWidget *m_wayPages;
    QLineEdit *m_reviewer;
    QWidget *m_reviewerRow = nullptr;
    QCheckBox *m_checked;
    QLineEdit *m_code;
    QPushButton *m_askTeam;
    QLabel *m_teamStatus;
    QWidget *m_teamRow = nullptr;
    QCheckBox *m_solo;
    QLabel *m_soloNote;
    QCheckBox *m_unlock;
    QLineEdit *m_typedName;
    QLabel *m_typePrompt;
};

} // namespace lagwarden
