// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/sample.h"

#include <algorithm>

namespace lagwarden {
namespace {

bool readsAtFullSpeed(const GroupLag &group)
{
    using enum FindingCode;
    if (group.finding(Stalled) || group.finding(NoConsumers) || group.finding(CommitsStopped))
        return true;
    if (group.members.empty()) {
        return group.finding(Recovering) || group.finding(FallingBehind)
               || group.finding(ConsumerSlowdown) || group.finding(ProducerSurge);
    }
    const qsizetype working = std::ranges::count_if(
        group.members, [](const MemberLag &entry) { return !entry.member.assignment.empty(); });
    const qsizetype busy =
        std::ranges::count_if(group.capacity.atFullSpeed, [](double rate) { return rate > 0; });
    return busy > 0 && busy * 10 >= working * 9;
}

std::optional<double> endOffsetSum(const GroupLag &group)
{
    double sum = 0;
    for (const PartitionLag &row : group.partitions) {
        if (row.topicLeft)
            continue;
        if (!row.end)
            return std::nullopt;
        sum += double(*row.end);
    }
    return sum;
}

} // namespace

GroupSample groupSampleOf(const GroupLag &group)
{
    if (group.fault != Fault::None)
        return {};
    const auto seconds = [](std::optional<Millis> span) {
        return span ? std::optional(toSeconds(*span)) : std::nullopt;
    };
    const auto offsetsOf = [&group](FindingCode code) {
        return group.finding(code) ? double(group.finding(code)->offsets) : 0.0;
    };
    return {.members =
                group.membersKnown ? std::optional(double(group.members.size())) : std::nullopt,
            .perMember = group.capacity.isLowerBound ? std::nullopt : group.capacity.perMember,
            .commitInterval = seconds(group.commitInterval),
            .drain = group.drain.drains == true ? seconds(group.drain.expected) : std::nullopt,
            .loss = seconds(group.loss.atThisRate),
            .written = endOffsetSum(group),
            .lost = offsetsOf(FindingCode::DataLoss),
            .jumped = offsetsOf(FindingCode::OffsetJump),
            .isSaturated = readsAtFullSpeed(group),
            .isNotDraining = group.drain.drains == false};
}

} // namespace lagwarden
