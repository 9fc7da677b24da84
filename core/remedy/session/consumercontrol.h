// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/scaling/stopstart.h"
#include "core/remedy/session/changeservice.h"

namespace lagwarden {

/// Stops and starts a group's consumers with the runbook's commands or through their owner, as
/// steps of an approved change to its offsets. A ChangeSession owns it, and decides when.
class ConsumerControl : public QObject
{
    Q_OBJECT

public:
    /// Stopped also covers a stop command that failed, as it may have done part of its work.
    enum State { Untouched, Stopping, Stopped, Starting, Started };

    struct Command
    {
        Result<StopStartPlan> plan = Failure(); ///< A failure says why there is none.
        QString codeToAllow;                    ///< Empty once this user has consented to it.
    };
    using Commands = std::array<Command, 2>; ///< Indexed by StopStartPlan::Action.

    explicit ConsumerControl(ChangeService &service)
        : m_service(service)
    {}

    /// Reads the runbook, or finds the owner, on the write path's thread.
    static Commands load(const QString &group, const Snapshot &now, WritePath &path,
                         const std::stop_token &stop);
    void setCommands(const Commands &commands);
    const Command &command(StopStartPlan::Action action) const { return m_commands.at(action); }

    /// Consents to the commands that have these codes, and to no others.
    void allow(const QStringList &codes);
    bool isAllowed(StopStartPlan::Action action) const;
    /// It covers both commands, so that nothing is stopped that could not be started.
    Guard consentGuard() const;
    /// The change's approval, once it is complete. It still covers the start after a cancel.
    void setApproval(const Approval &approval) { m_approval = approval; }

    State state() const { return m_state; }
    bool isRunning() const { return m_state == Stopping || m_state == Starting; }
    /// Whether it has stopped them, or begun to, and they have not been started since.
    bool mayHaveStopped() const { return m_state != Untouched && m_state != Started; }
    bool canRun(StopStartPlan::Action action) const;
    void run(StopStartPlan::Action action);
    const std::optional<Failure> &problem() const { return m_problem; }
    /// Forgets all that it has done, so that it can serve another group.
    void reset();

signals:
    void changed();

private:
    ChangeService &m_service;
    Commands m_commands;
    QStringList m_allowed;
    std::optional<Approval> m_approval;
    State m_state = Untouched;
    QString m_stopId;
    std::optional<Failure> m_problem;
};

} // namespace lagwarden
