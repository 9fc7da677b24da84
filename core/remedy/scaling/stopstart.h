// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/scaling/commandplan.h"

namespace lagwarden {

/// Stops all of a group's consumers with the runbook's command or through their owner, or starts
/// them. A stop counts as unfinished in the audit log until a start follows it, so that no crash
/// can hide it.
class StopStartPlan : public CommandPlan
{
public:
    enum Action { Stop, Start };

    explicit StopStartPlan(Action newAction)
        : action(newAction)
    {}

    /// `stopped` is the owner in the change that is being finished, if it has one.
    static Result<StopStartPlan> make(Action action, const QString &group, const Snapshot &now,
                                      WritePath &path, const std::stop_token &stop,
                                      const std::optional<Owner> &stopped = {});

    Action action;
    int membersBefore = 0;

    QJsonObject json() const override;
    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;

protected:
    QString remedy() const override;
    QStringList Runbook::*runbookField() const override;
    void mapFields(PlanFields &terms, PlanFields &seen) override;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &context) const override;
};

/// Whether the entry stopped consumers that Lagwarden has not started again.
bool leftConsumersStopped(const AuditEntry &entry);
/// Whether it stopped an owner that is not known to run again. Static members can outlast their
/// pods.
bool mayOwnerBeStopped(const AuditEntry &entry, const WritePath &path, const std::stop_token &stop);
/// Whether such an entry is over because the group has members, who are not just slow to leave.
bool wereRestartedByHand(const AuditEntry &entry, size_t members);

} // namespace lagwarden
