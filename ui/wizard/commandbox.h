// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/session/changesession.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lagwarden {

class CommandLine;

/// The runbook's command that stops or starts the consumers, with the consent to it and the button
/// that runs it.
class CommandBox : public QWidget
{
public:
    CommandBox(ChangeSession &session, StopStartPlan::Action action);

    void present();

private:
    ChangeSession &m_session;
    StopStartPlan::Action m_action;
    std::array<CommandLine *, 2> m_commands; ///< By StopStartPlan::Action.
    QCheckBox *m_consent;
    QPushButton *m_run;
    QLabel *m_outcome;
};

} // namespace lagwarden
