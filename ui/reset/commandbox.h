// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/consumerswitch.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;

namespace lagwarden {

class CommandLine;

/// The runbook's command to stop or start the consumers, with consent and the button that runs it.
class CommandBox : public QWidget
{
public:
    explicit CommandBox(RemedyPlan::Kind kind);

    /// It reads the runbook when it first meets a session, and hides itself in a drill.
    void present(ResetSession &session, bool isCalledFor);

private:
    void refresh();

    RemedyPlan::Kind m_kind;
    QPointer<ConsumerSwitch> m_switch; ///< The session owns it.
    bool m_isCalledFor = false;
    QString m_consentShown;
    CommandLine *m_command;
    QCheckBox *m_consent;
    QPushButton *m_run;
    QLabel *m_outcome;
};

} // namespace lagwarden
