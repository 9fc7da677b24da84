// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/remedy/suggestions.h"

#include "core/base/duration.h"
#include "core/base/text.h"

namespace lagwarden {

std::vector<Destination> remediesFor(const GroupLag &group)
{
    using enum Destination;
    static const std::map<FindingCode, std::vector<Destination>> cures{
        {FindingCode::Stalled, {Skip}},
        {FindingCode::StuckPartition, {Skip}},
        {FindingCode::HotPartition, {Throttle}},
        {FindingCode::ConsumerSlowdown, {Throttle}},
        {FindingCode::ProducerSurge, {Scale, AutoScale, Throttle}},
        {FindingCode::PartitionLimit, {AddPartitions, Split, Throttle}},
        {FindingCode::FallingBehind, {Scale, AutoScale, Throttle}},
        {FindingCode::RetentionRisk, {Retention}},
        {FindingCode::DataLoss, {Retention}},
        {FindingCode::Recovering, {Scale, Split}}};
    std::vector<Destination> remedies;
    for (const Finding &finding : group.findings) {
        const auto its = cures.find(finding.code);
        for (const Destination cure :
             its == cures.end() ? std::vector<Destination>() : its->second) {
            if (std::ranges::count(remedies, cure) == 0)
                remedies.push_back(cure);
        }
    }
    return remedies;
}

TypedWishes suggestedWishes(RemedyPlan::Kind kind, const GroupLag *group)
{
    if (!group)
        return {};
    if (kind != RemedyPlan::AddPartitions && kind != RemedyPlan::Retention)
        return {{u"group"_s, group->name}};
    const auto topic = std::ranges::max_element(group->topics, {}, [&](const TopicLag &one) {
        return std::pair(kind == RemedyPlan::Retention && one.name == group->loss.first.topic,
                         one.totals.backlog.sum);
    });
    if (topic == group->topics.end())
        return {};
    TypedWishes wishes{{u"topic"_s, topic->name}};
    if (kind == RemedyPlan::Retention && topic->retention && group->loss.basis != Loss::Basis::Size
        && *topic->retention < 180 * 24h)
        wishes[u"keep"_s] =
            spellInLargestUnit(std::chrono::ceil<std::chrono::hours>(*topic->retention * 2));
    return wishes;
}

} // namespace lagwarden
