// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"

namespace lagwarden {

/// Sends quarantined records to a topic, as they were.
class ReplayCure final : public Cure
{
public:
    QString name() const override;
    std::vector<Wish> wishes() const override;
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Result<RemedyPlan> followUp(const RemedyPlan &done, const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;
    std::optional<AuditEvent> judge(const RemedyPlan &plan, const AuditEntry &entry,
                                    WritePath &path) const override;
};

/// Those of the plan that are still in the list, in whatever state.
QuarantineList recordsOf(const RemedyPlan &replay, const QuarantineList &list);

} // namespace lagwarden
