// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/inflowwatch.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/diagnosis/rules.h"

namespace lagwarden::rules {
namespace {

/// A topic that has paused before is allowed a good deal more than its longest pause.
bool hasStopped(const TopicLag &topic)
{
    constexpr double fewRecords = 30;
    constexpr Millis nowUsual = 6h;
    const Inflow &inflow = topic.inflow;
    const Millis allowed =
        std::min<Millis>(10 * inflow.longestPause, inflow.longestPause * 3 / 2 + 2min);
    return !topic.left && !isRepartitionTopic(topic.name) && topic.totals.in.complete()
           && inflow.flowedFor >= 30s
           && inflow.usualRate * toSeconds(inflow.flowedFor) >= fewRecords
           && inflow.silentFor >= std::max(InflowWatch::longPause, allowed)
           && inflow.silentFor < nowUsual;
}

} // namespace

Found producerStopped(const Situation &situation)
{
    const GroupLag &group = situation.group;
    QStringList names;
    const TopicLag *busiest = nullptr;
    for (const TopicLag &topic : group.topics) {
        if (!hasStopped(topic))
            continue;
        names << topic.name;
        if (!busiest || topic.inflow.usualRate > busiest->inflow.usualRate)
            busiest = &topic;
    }
    if (!busiest)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::ProducerStopped, group,
                                countedWhere(group, [&names](const PartitionLag &row) {
                                    return names.contains(row.id.topic);
                                }));
    finding.members.clear();
    finding.summary = Tr::tr("Nothing arrives on %1 any more").arg(listText(names));
    finding.evidence = Tr::tr("%1 got %2/s for at least %3, and has had no record for %4.")
                           .arg(busiest->name, formatRate(busiest->inflow.usualRate),
                                formatDuration(busiest->inflow.flowedFor),
                                formatDuration(busiest->inflow.silentFor));
    finding.since = situation.past.now - busiest->inflow.silentFor;
    finding.isBesideLag = true;
    return finding;
}

Found rewound(const Situation &situation)
{
    const std::optional<Rewind> &rewind = situation.past.rewind;
    if (!rewind)
        return std::nullopt;
    const GroupLag &group = situation.group;
    Finding finding{.code = FindingCode::Rewind,
                    .severity = severityOf(FindingCode::Rewind),
                    .since = rewind->at,
                    .isBesideLag = rewind->doneAt.has_value()};
    qint64 offsets = 0;
    for (const auto &[id, range] : rewind->ranges) {
        finding.partitions.push_back(id);
        offsets += range.to - range.from;
    }
    const auto &[id, range] = *rewind->ranges.begin();
    finding.summary = (rewind->doneAt ? Tr::tr("Rewound: %1 offsets were read again")
                                      : Tr::tr("Rewound: %1 offsets are being read again"))
                          .arg(formatExact(offsets));
    finding.evidence = Tr::tr("The commits on %1 went backwards; that on %2 from %3 to %4.")
                           .arg(partitionsText(group, finding.partitions), partitionName(group, id),
                                formatExact(range.to), formatExact(range.from));
    return finding;
}

std::vector<Rule> inputRules()
{
    return {producerStopped, rewound};
}

} // namespace lagwarden::rules
