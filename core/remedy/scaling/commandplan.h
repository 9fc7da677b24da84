// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/remedyplan.h"
#include "core/remedy/scaling/owner.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// The base of the plans that run one of a runbook's commands, or else go to the group's owner.
class CommandPlan : public RemedyPlan
{
public:
    QStringList command; ///< As the runbook has it. Empty where the cluster runs no commands.
    QString consent;     ///< See ConsumerCommand::consent.

    std::optional<Owner> owner;

    Result<> takeCommand(const WritePath &path);
    void setOwner(const Owner &found);
    /// Whether the group's runbook leaves these commands out, so that its owner may stand in.
    bool lacksCommands(const WritePath &path,
                       std::initializer_list<QStringList Runbook::*> fields) const;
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
