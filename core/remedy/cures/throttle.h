// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"

namespace lagwarden {

/// librdkafka cannot set quotas. So this gives Apache's command, and applying it only puts on
/// record that the operator has run that.
class ThrottleCure final : public Cure
{
public:
    QString name() const override;
    std::vector<Wish> wishes() const override;
    bool needsRates(const QJsonObject &) const override { return true; }
    Result<RemedyPlan> plan(const Planning &planning) const override;
    Result<RemedyPlan> followUp(const RemedyPlan &done, const Planning &planning) const override;
    Brief brief(const RemedyPlan &plan) const override;
    Guards check(const RemedyPlan &plan, WritePath &path,
                 const std::stop_token &stop) const override;
    AuditEvent write(const RemedyPlan &plan, const WriteJob &job) const override;
    QString effect(const RemedyPlan &plan, const Assessment &fresh) const override;
};

} // namespace lagwarden
