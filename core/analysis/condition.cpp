// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/condition.h"

#include <algorithm>

namespace lagwarden {
namespace {

constexpr double alwaysSmallBacklog = 100;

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

/// A healthy consumer always trails by what arrives between two of its commits.
bool isBehind(const GroupLag &group)
{
    const Millis allowance = 2 * group.commitInterval.value_or(5s) + 5s;
    const double usual = group.totals.in.sum * toSeconds(allowance);
    return double(group.totals.backlog.sum) > std::max(alwaysSmallBacklog, usual);
}

std::optional<Condition> trouble(const GroupLag &group)
{
    const Totals &totals = group.totals;
    if (totals.lost > 0)
        return Condition::DataLost;
    if (anyWithStatus(group, PartitionStatus::OutOfRange))
        return Condition::OutOfRange;
    if (totals.backlog.sum > 0 && group.membersKnown && group.members.empty() && !group.committing)
        return Condition::NoMembers;
    if (!totals.in.value() || !totals.out.value() || !isBehind(group))
        return std::nullopt;
    if (totals.isSteady())
        return Condition::Behind;
    return totals.growth() > 0 ? Condition::Growing : Condition::Draining;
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
    if (!totals.in.value() || !totals.out.value())
        return Condition::Measuring;
    return totals.in.sum == 0 && totals.backlog.sum == 0 ? Condition::Idle : Condition::KeepingUp;
}

} // namespace lagwarden
