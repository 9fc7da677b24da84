// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedyplan.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// The base of the plans that run one of a runbook's commands.
class CommandPlan : public RemedyPlan
{
public:
    QStringList command; ///< As the runbook has it. Empty where the cluster runs no commands.
    QString consent;     ///< See ConsumerCommand::consent.

    Result<> takeCommand(const WritePath &path);
    Proposal proposal() const override;

protected:
    virtual QStringList Runbook::*runbookField() const { return &Runbook::scaleCommand; }
    virtual QStringList words() const { return command; }

    void mapFields(PlanFields &terms, PlanFields &seen) override;
    /// Passes when the runbook still has the command that the plan shows.
    Guard commandGuard(const WritePath &path) const;
    AuditEvent run(const WriteJob &job) const;
    void showCommand(PlanSummary &summary) const;
    /// Judges an interrupted command: applied if the member count `isDone`, and not if it is
    /// `before`.
    std::optional<AuditEvent> judgeByMembers(const AuditEntry &entry, WritePath &path,
                                             const std::stop_token &stop, int before,
                                             const std::function<bool(int)> &isDone) const;
};

} // namespace lagwarden
