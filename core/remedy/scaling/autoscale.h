// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/scaling/advice.h"
#include "core/remedy/scaling/commandplan.h"

namespace lagwarden {

/// Arms auto-scaling of one group for a limited time. An AutoScaler then makes the steps.
class AutoScalePlan final : public CommandPlan
{
public:
    ScalingPolicy policy;
    Millis armedFor{};
    int members = 0; ///< The number of members when it was planned.

    /// The audit entry is the arming, so there is nothing else to write.
    AuditEvent write(const WriteJob &) const override { return {Outcome::Applied}; }
    /// Steps begin only once the outcome is logged, so an interrupted arming has taken none.
    std::optional<AuditEvent> judge(const AuditEntry &, WritePath &,
                                    const std::stop_token &) const override
    {
        return AuditEvent{Outcome::NotApplied};
    }

private:
    QString remedy() const override { return QStringLiteral("auto-scale"); }
    bool isSound() const override { return policy.perReplica > 0 && policy.min <= policy.max; }
    void mapFields(PlanFields &terms, PlanFields &seen) override;
    PlanSummary describe() const override;
    Guards guards(WritePath &path, const std::stop_token &stop) const override;
};

} // namespace lagwarden
