// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/changesession.h"

namespace lagwarden {

ChangeSession::ChangeSession(ClusterConnection &connection)
    : m_connection(connection)
    , m_policy(connection.target().profile.writes)
{}

ChangeSession::~ChangeSession()
{
    if (m_approval.unlocked)
        m_connection.remedies().setUnlocked(false);
}

void ChangeSession::beginDraft()
{
    ++m_draftNumber;
    m_isPlanning = true;
    m_isArmed = false;
    m_planFailure.reset();
    m_refusal.clear();
    setApproval({});
}

void ChangeSession::setApproval(const Approval &approval)
{
    if (std::exchange(m_approval, approval).unlocked != approval.unlocked)
        m_connection.remedies().setUnlocked(approval.unlocked);
    if (worstOf(approvalGuards()) == Guard::Pass)
        m_lastFullApproval = approval;
    emit changed();
}

void ChangeSession::setArmed(bool isArmed)
{
    const Guard::State state = m_report ? Guard::Fail : worstOf(allGuards());
    m_isArmed = isArmed && state != Guard::Fail;
    if (m_isArmed && state == Guard::Pass)
        apply();
    else
        emit changed();
}

bool ChangeSession::beginApplying()
{
    if (m_isApplying || m_report)
        return false;
    m_isApplying = true;
    m_refusal.clear();
    emit changed();
    return true;
}

bool ChangeSession::endApplying(const ChangeReport &report)
{
    m_isApplying = false;
    if (report.outcome() == Outcome::Refused) {
        m_refusal = notPassing(report.guards);
        m_isArmed = m_isArmed && worstOf(m_refusal) == Guard::Wait;
        return false;
    }
    m_isArmed = false;
    m_report = report;
    m_connection.remedies().readAudit();
    m_connection.pollNow();
    m_connection.remedies().setUnlocked(false);
    return true;
}

const AuditEntry *ChangeSession::loggedEntry() const
{
    const std::vector<AuditEntry> &entries = m_connection.remedies().entries();
    const auto entry =
        m_report ? std::ranges::find(entries, m_report->entry.id, &AuditEntry::id) : entries.end();
    return entry == entries.end() ? nullptr : &*entry;
}

} // namespace lagwarden
