// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/report/judgement.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QVBoxLayout;

namespace lagwarden {

/// Edits a postmortem's follow-up actions, each with an owner, a date and a state.
class FollowUpForm : public QWidget
{
    Q_OBJECT

public:
    FollowUpForm();

    void setFollowUps(const std::vector<FollowUp> &followUps);
    /// Leaves out the rows whose action is empty.
    std::vector<FollowUp> followUps() const;

signals:
    void edited();

private:
    struct Row
    {
        QWidget *widget;
        QLineEdit *action;
        QLineEdit *owner;
        QLineEdit *date;
        QComboBox *state;
    };

    const Row &addRow(const FollowUp &followUp);

    QVBoxLayout *m_list;
    std::vector<Row> m_rows;
};

} // namespace lagwarden
