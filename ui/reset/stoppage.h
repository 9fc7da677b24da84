// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
class QTreeWidget;

namespace lagwarden {

class CommandBox;

/// Who is still in the group, and for how long it has been down.
class StopPage : public QWidget
{
    Q_OBJECT

public:
    explicit StopPage(bool isDrill);

    void present(ResetSession &session);

signals:
    void quietTimeChosen(lagwarden::Millis time);
    void drillStopRequested();

private:
    void listMembers(const std::vector<Member> &members);
    void takeQuietTime();

    QLabel *m_memberCount;
    QLabel *m_downtime;
    QLabel *m_quiet;
    QLabel *m_advice;
    QTreeWidget *m_members;
    QLineEdit *m_quietTime;
    QPushButton *m_stopDrill;
    CommandBox *m_command;
};

} // namespace lagwarden
