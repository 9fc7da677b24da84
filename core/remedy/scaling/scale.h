// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/scaling/commandplan.h"

namespace lagwarden {

/// Sets the number of a group's consumers with the runbook's scale command, or through their owner.
class ScalePlan final : public CommandPlan
{
public:
    int from = 0; ///< This and `to` count members, not replicas.
    int to = 0;
    int membersPerReplica = 1;
    QString armedBy; ///< For a step of auto-scaling, the id of the change that armed it.

    std::optional<double> consumeRate; ///< Records a second, before the change.
    QString finding;                ///< The code of a finding which says that this will not help.
    std::optional<double> capacity; ///< The most that `to` members read. Empty if not known.
    std::optional<double> drainBefore; ///< In seconds, as is `drain`. Empty for never.
    std::optional<double> drain;
    std::optional<double> downstreamLimit;

    void estimate(const GroupLag &group);

    AuditEvent write(const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const AuditEntry &entry, WritePath &path,
                                    const std::stop_token &stop) const override;

private:
    QString remedy() const override { return QStringLiteral("scale"); }
    bool isUndoable() const override { return true; }
    bool isSound() const override;
    QStringList words() const override;
    void mapFields(PlanFields &terms, PlanFields &seen) override;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
    Result<RemedyPlanPtr> planFollowUp(const PlanContext &context) const override;
};

} // namespace lagwarden
