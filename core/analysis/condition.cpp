// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/condition.h"

#include <algorithm>

namespace lagwarden {
namespace {

bool anyCounted(const GroupLag &group, auto test)
{
    return std::ranges::any_of(group.partitions, [&test](const PartitionLag &partition) {
        return !partition.topicLeft && test(partition);
    });
}

bool anyWithStatus(const GroupLag &group, PartitionStatus status)
{
    return anyCounted(group, [status](const PartitionLag &row) { return row.status == status; });
}

std::optional<Condition> trouble(const GroupLag &group)
{
    const auto has = [&group](FindingCode code) { return group.finding(code) != nullptr; };
    if (has(FindingCode::DataLoss) || has(FindingCode::OffsetJump))
        return Condition::DataLost;
    if (has(FindingCode::OutOfRange))
        return Condition::OutOfRange;
    const bool isUnattended = group.totals.backlog.sum > 0 && group.membersKnown
                              && group.members.empty() && !group.committing;
    if (isUnattended)
        return Condition::NoMembers;
    if (has(FindingCode::Recovering))
        return Condition::Draining;
    const bool lags = std::ranges::any_of(group.findings, [](const Finding &finding) {
        return !finding.isBesideLag && !kindOf(finding.code).is(FindingKind::Calm);
    });
    if (!lags || (has(FindingCode::BrokerTrouble) && !group.totals.backlog.complete()))
        return std::nullopt;
    return group.totals.growth() > 0 && !group.totals.isSteady() ? Condition::Growing
                                                                 : Condition::Behind;
}

} // namespace

Condition conditionOf(const GroupLag &group)
{
    switch (group.fault) {
    case Fault::Denied:
        return Condition::Denied;
    case Fault::NotFound:
        return Condition::NotFound;
    case Fault::Unsupported:
        return Condition::Unsupported;
    case Fault::Unreachable:
    case Fault::NoLeader:
        return Condition::Stale;
    case Fault::None:
        break;
    }
    if (const std::optional<Condition> found = trouble(group))
        return *found;

    const Totals &totals = group.totals;
    if (!totals.backlog.value()) {
        if (anyWithStatus(group, PartitionStatus::Unreachable))
            return Condition::Stale;
        if (anyWithStatus(group, PartitionStatus::Denied))
            return Condition::Denied;
        return Condition::NoCommits;
    }
    if (!totals.backlog.complete())
        return Condition::Partial;
    if (!totals.in.value() || !totals.out.value() || group.finding(FindingCode::Measuring))
        return Condition::Measuring;
    return totals.in.sum == 0 && totals.backlog.sum == 0 ? Condition::Idle : Condition::KeepingUp;
}

} // namespace lagwarden
