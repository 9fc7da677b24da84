// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/assessment.h"

#include <algorithm>
#include <numeric>

namespace lagwarden {

void Totals::add(const PartitionLag &partition)
{
    // With no commit the position is unknown, but an empty log leaves nothing to read anywhere.
    const bool empty = partition.atMost == 0;
    backlog.add(empty ? std::optional<qint64>(0) : partition.backlog);
    backlog.isUpperBound = backlog.isUpperBound || partition.isUpperBound;
    in.add(partition.in.perSecond, partition.in.measuring);
    const Rate &read = empty ? partition.in : partition.out;
    out.add(read.perSecond, read.measuring);
    const bool hasBoth = partition.in.perSecond && read.perSecond;
    net.add(hasBoth ? std::optional(*partition.in.perSecond - *read.perSecond) : std::nullopt,
            partition.in.measuring || read.measuring);
    lost += partition.lost.value_or(0);
    if (!partition.age.isKnown() && !empty)
        ++undated;
    if (partition.age.value > oldest.value || (!oldest.value && partition.backlog > 0))
        oldest = partition.age;
    if (!partition.mayBeRead)
        certainAge = std::max(certainAge, partition.age.value.value_or(0ms));
}

void Totals::merge(const Totals &other)
{
    backlog.merge(other.backlog);
    in.merge(other.in);
    out.merge(other.out);
    net.merge(other.net);
    lost += other.lost;
    undated += other.undated;
    if (other.oldest.value > oldest.value || (!oldest.value && other.backlog.sum > 0))
        oldest = other.oldest;
    certainAge = std::max(certainAge, other.certainAge);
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

const SuspectReport *GroupLag::suspectReport(const std::optional<TopicPartition> &partition) const
{
    for (const Finding &one : findings) {
        for (const SuspectReport &report : one.reports) {
            if (partition ? report.partition == partition : !report.suspects.empty())
                return &report;
        }
    }
    return nullptr;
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

size_t GroupLag::assignmentHash() const
{
    size_t hash = 0;
    for (const auto &[member, memberTotals] : members) {
        const TopicPartition *last = nullptr;
        size_t ofTopic = 0;
        for (const TopicPartition &id : member.assignment) {
            if (!last || !last->hasTopicOf(id))
                ofTopic = qHashMulti(0, member.id, id.topic);
            hash += qHash(ofTopic + size_t(id.partition));
            last = &id;
        }
    }
    return hash;
}

int Assessment::maxWaiting() const
{
    constexpr int maxPartitions = 300'000;
    return std::clamp(maxPartitions / std::max(totals.backlog.expected, 1), 2, 30);
}

const ClusterFinding *Assessment::diskFinding() const
{
    const auto found =
        std::ranges::find(findings, ClusterFinding::diskFilling, &ClusterFinding::code);
    return found == findings.end() ? nullptr : &*found;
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
    const auto nameAt = [this](int index) { return QStringView(groups[size_t(index)].name); };
    const auto findIn = [&](const std::vector<int> &order) {
        const auto found = std::ranges::lower_bound(order, QStringView(group), {}, nameAt);
        return found != order.end() && nameAt(*found) == group ? &groups[size_t(*found)] : nullptr;
    };
    return byName.size() == groups.size() ? findIn(byName) : findIn(orderByName());
}

qsizetype Assessment::countAsBadAs(Severity severity) const
{
    return std::ranges::upper_bound(groups, severity, {}, &GroupLag::severity) - groups.begin();
}

std::vector<int> Assessment::orderByName() const
{
    if (byName.size() == groups.size())
        return byName;
    const auto nameAt = [this](int index) { return QStringView(groups[size_t(index)].name); };
    std::vector<int> order(groups.size());
    std::iota(order.begin(), order.end(), 0);
    if (!std::ranges::is_sorted(order, {}, nameAt))
        std::ranges::sort(order, {}, nameAt);
    return order;
}

} // namespace lagwarden
