// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/wizard/steppage.h"

class QLabel;
class QLineEdit;

class QTreeWidget;

namespace lagwarden {

class CommandBox;

/// The wizard's Stop step: who is still in the group, and for how long it has been down.
class StopPage : public StepPage
{
public:
    explicit StopPage(ChangeSession &session);

    void present() override;
    Heading heading() const override;
    QString note() const override;

private:
    void listMembers(const std::vector<Member> &members);
    void takeQuietTime();

    QLabel *m_memberCount;
    QLabel *m_downtime;
    QLabel *m_quiet;
    QLabel *m_advice;
    QTreeWidget *m_members;
    QLineEdit *m_quietTime;

    CommandBox *m_command;
};

} // namespace lagwarden
