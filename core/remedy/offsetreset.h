// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/groupwatch.h"
#include "core/remedy/writepath.h"

namespace lagwarden {

/// Without the plan's JSON, which only the audit log needs.
Proposal proposalOf(const ResetPlan &plan);

/// A reset, an undo or the finishing of one, for the write path.
class OffsetReset final : public Change
{
public:
    /// `watch` has followed the group for as long as its commits must be still.
    OffsetReset(ResetPlan plan, GroupWatch watch, Millis quietTime);

    Guards check(ClusterInspector &inspector, const std::stop_token &stop) override;
    Proposal proposal() const override;
    QByteArray backup() const override;
    QString backupSuffix() const override;
    AuditEvent write(const WritePermit &permit, ClusterWriter &writer,
                     ClusterInspector &inspector) override;

    /// As the check found it.
    const ResetPlan &plan() const { return m_plan; }

private:
    ResetPlan m_plan;
    GroupWatch m_watch;
    Millis m_quietTime;
};

} // namespace lagwarden
