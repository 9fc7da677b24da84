// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/clusterconnection.h"

namespace lagwarden {

/// One change of any kind on its way through the write path. A wizard shows it and asks; nothing
/// here blocks. It must not outlive its connection.
class ChangeSession : public QObject
{
    Q_OBJECT

public:
    explicit ChangeSession(ClusterConnection &connection);
    ~ChangeSession() override;

    ClusterConnection &connection() const { return m_connection; }
    bool isPlanning() const { return m_isPlanning; }
    const std::optional<Failure> &planFailure() const { return m_planFailure; }

    void setApproval(const Approval &approval);
    const Approval &approval() const { return m_approval; }
    /// The last that passed its guards, which outlasts a cancel.
    const std::optional<Approval> &lastFullApproval() const { return m_lastFullApproval; }
    /// The profile's, with what runbooks add.
    const WritePolicy &policy() const { return m_policy; }

    /// Both are empty while there is no plan.
    virtual Guards approvalGuards() const = 0;
    virtual Guards allGuards() const = 0;

    virtual void apply() = 0;
    /// Applies as soon as every guard passes. One that fails disarms it.
    void setArmed(bool isArmed);
    bool isArmed() const { return m_isArmed; }
    bool isApplying() const { return m_isApplying; }
    /// Why the last try was refused.
    const Guards &refusal() const { return m_refusal; }
    /// Set once anything was sent.
    const std::optional<ChangeReport> &report() const { return m_report; }

signals:
    void changed();

protected:
    /// Drops the approval. Answers about earlier drafts are then known by their number.
    void beginDraft();
    /// False if it is under way or done.
    bool beginApplying();
    /// False if a guard refused.
    bool endApplying(const ChangeReport &report);
    /// The report's entry as the audit log has it now; null if it has none.
    const AuditEntry *loggedEntry() const;

    ClusterConnection &m_connection;
    WritePolicy m_policy;
    quint64 m_draftNumber = 0;
    bool m_isPlanning = false;
    std::optional<Failure> m_planFailure;
    bool m_isArmed = false;
    std::optional<ChangeReport> m_report;

private:
    Approval m_approval;
    std::optional<Approval> m_lastFullApproval;
    bool m_isApplying = false;
    Guards m_refusal;
};

} // namespace lagwarden
