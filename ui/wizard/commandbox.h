// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lagwarden {

class CommandLine;

/// Shows the runbook's command that stops or starts the consumers, and runs it after consent.
class CommandBox : public QWidget
{
public:
    CommandBox(ChangeSession &session, StopStartPlan::Action action);

    void present();

private:
    ChangeSession &m_session;
    StopStartPlan::Action m_action;
    std::array<CommandLine *, 2> m_commands; ///< The index is a StopStartPlan::Action.
    QCheckBox *m_consent;
    QPushButton *m_run;
    QLabel *m_outcome;
};

} // namespace lagwarden
