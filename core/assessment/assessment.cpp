// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/assessment.h"

#include <algorithm>

namespace lagwarden {

void Totals::add(const PartitionLag &partition, bool countsArrivals)
{
    // With no commit the position is unknown, but an empty log leaves nothing to read anywhere.
    const bool empty = partition.atMost == 0;
    backlog.add(empty ? std::optional<qint64>(0) : partition.backlog);
    backlog.isUpperBound = backlog.isUpperBound || partition.isUpperBound;
    if (countsArrivals)
        in.add(partition.in.perSecond, partition.in.measuring);
    const Rate &read = empty ? partition.in : partition.out;
    out.add(read.perSecond, read.measuring);
    const bool hasBoth = partition.in.perSecond && read.perSecond;
    net.add(hasBoth ? std::optional(*partition.in.perSecond - *read.perSecond) : std::nullopt,
            partition.in.measuring || read.measuring);
    lost += partition.lost.value_or(0);
    if (!partition.age.value && !empty)
        ++undated;
    if (partition.age.value > oldest.value || (!oldest.value && partition.backlog > 0))
        oldest = partition.age;
    if (!partition.mayBeRead)
        certainAge = std::max(certainAge, partition.age.value.value_or(0ms));
}

bool Totals::isSteady() const
{
    constexpr double rateNoise = 0.05;
    return std::abs(growth().value_or(0)) <= rateNoise * in.sum;
}

Severity GroupLag::severity() const
{
    // Members that have records and have never committed may be failing on the first.
    const auto isUnproven = [this] {
        return condition == Condition::NoCommits && !members.empty()
               && std::ranges::any_of(partitions, [](const PartitionLag &row) {
                      return !row.topicLeft && row.atMost > 0;
                  });
    };
    Severity own = Severity::Normal;
    if (trouble())
        own = std::ranges::min_element(findings, {}, &Finding::severity)->severity;
    else if (condition == Condition::NoMembers)
        own = finding(FindingCode::Healthy) ? Severity::Normal : Severity::Warning;
    else if (condition <= Condition::Unsupported || isUnproven())
        own = Severity::Unknown;
    return std::min(own, severityOf(alarm));
}

const Finding *GroupLag::trouble() const
{
    return !findings.empty() && !kindOf(findings.front().code).is(FindingKind::Calm)
               ? &findings.front()
               : nullptr;
}

const Finding *GroupLag::finding(FindingCode code) const
{
    const auto found = std::ranges::find(findings, code, &Finding::code);
    return found == findings.end() ? nullptr : &*found;
}

std::optional<double> GroupLag::backlogBytes() const
{
    double bytes = 0;
    for (const TopicLag &topic : topics) {
        if (topic.left || topic.totals.backlog.sum == 0)
            continue;
        if (!topic.recordSize)
            return std::nullopt;
        bytes += *topic.recordSize * double(topic.totals.backlog.sum);
    }
    return totals.backlog.value() ? std::optional(bytes) : std::nullopt;
}

int Assessment::maxWaiting() const
{
    constexpr int maxPartitions = 300'000;
    return std::clamp(maxPartitions / std::max(totals.backlog.expected, 1), 2, 30);
}

const ClusterFinding *Assessment::sharedBy(const QString &group) const
{
    const auto found = std::ranges::find_if(findings, [&group](const ClusterFinding &shared) {
        return std::ranges::binary_search(shared.groups, group);
    });
    return found == findings.end() ? nullptr : &*found;
}

const GroupLag *Assessment::find(const QString &group) const
{
    const auto found = std::ranges::find(groups, group, &GroupLag::name);
    return found == groups.end() ? nullptr : &*found;
}

} // namespace lagwarden
