// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/resetsession.h"
#include "core/remedy/cures/cure.h"

namespace lagwarden {

/// Runs a plan to stop or start consumers as a step of an approved change to their offsets.
ChangeReport applySwitch(RemedyPlan plan, Approval approval, bool consents, WritePath &path);

/// The runbook's command to stop or start the consumers of a reset's group. Its session owns it.
class ConsumerSwitch : public QObject
{
    Q_OBJECT

public:
    ConsumerSwitch(ResetSession &session, RemedyPlan::Kind kind);

    /// Empty when the runbook has none.
    const std::optional<RemedyPlan> &plan() const { return m_plan; }
    bool needsConsent() const { return m_needsConsent; }
    /// The reset's approval must have been complete.
    bool canRun() const { return m_plan && !m_isRunning && m_session.lastFullApproval(); }
    void run(bool consents);
    /// What became of the last run, or why there is no command.
    const std::optional<Notice> &notice() const { return m_notice; }

signals:
    void changed();

private:
    void load();

    ResetSession &m_session;
    RemedyPlan::Kind m_kind;
    std::optional<RemedyPlan> m_plan;
    bool m_needsConsent = false;
    bool m_isRunning = false;
    std::optional<Notice> m_notice;
};

} // namespace lagwarden
