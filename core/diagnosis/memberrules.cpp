// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/diagnosis/rules.h"

#include <cmath>

namespace lagwarden::rules {
namespace {

/// A batch should take at most half of the limit.
QString batchAdvice(const Loop &loop, const GroupLag &group)
{
    const int defaultRecords = isStreamsApplication(group) ? 1000 : 500;
    if (!loop.batchTime)
        return {};
    const int divisor = int(std::ceil(2 * toSeconds(*loop.batchTime) / toSeconds(loop.limit)));
    return Tr::tr("A batch takes about %1, so divide max.poll.records by %2: from the default %3 "
                  "to %4.")
        .arg(formatDuration(*loop.batchTime), QString::number(divisor),
             QString::number(defaultRecords),
             QString::number(std::max(1, defaultRecords / divisor)));
}

} // namespace

Finding silentCoordinator(const GroupLag &group, Millis since)
{
    Finding finding = findingOn(FindingCode::CoordinatorTrouble, group,
                                countedWhere(group, [](const PartitionLag &) { return true; }));
    finding.summary = Tr::tr("The group's coordinator does not answer");
    finding.evidence =
        (group.coordinator ? Tr::tr("It was broker %1.").arg(*group.coordinator) + u' ' : QString())
        + Tr::tr("Without it, members can neither commit nor rejoin, and the lag is unknown.");
    finding.since = since;
    return finding;
}

Found refusedCommits(const Situation &situation)
{
    if (!situation.past.refusesCommits)
        return std::nullopt;
    Finding finding =
        findingOn(FindingCode::CoordinatorTrouble, situation.group, situation.waiting);
    finding.summary = Tr::tr("The group's coordinator cannot store commits");
    finding.evidence = Tr::tr("Its partition of __consumer_offsets has fewer replicas in sync than "
                              "min.insync.replicas. The members may still be reading.");
    dateStop(finding, situation, situation.waiting);
    return finding;
}

Found repeatedDepartures(const Situation &situation)
{
    const std::optional<Loop> &loop = situation.past.loop;
    if (!loop)
        return std::nullopt;
    const GroupLag &group = situation.group;
    Finding finding =
        findingOn(loop->isEviction ? FindingCode::PollTimeoutLoop : FindingCode::StuckPartition,
                  group, loop->rows);
    dateStop(finding, situation, loop->rows);
    if (!loop->isEviction) {
        const PartitionLag &first = *loop->rows.front();
        finding.summary = Tr::tr("Crash loop: members keep failing on %1")
                              .arg(partitionsText(group, finding.partitions));
        finding.evidence = Tr::tr("%1 members in turn have left while they held %2, which still "
                                  "stands at offset %3.")
                               .arg(formatExact(loop->departures), partitionName(group, first.id),
                                    formatExact(*first.committed));
        return finding;
    }
    finding.summary = Tr::tr("Members are evicted in mid-batch, and read the same batch again");
    finding.evidence =
        ((loop->isLimitKnown
              ? Tr::tr("They overrun max.poll.interval.ms, which is %1, and commit nothing.")
              : Tr::tr(
                    "They leave after %1 with no commit, which is probably max.poll.interval.ms."))
             .arg(formatDuration(loop->limit))
         + u' ' + batchAdvice(*loop, group))
            .trimmed();
    return finding;
}

Found rebalanceStorm(const Situation &situation)
{
    const Churn &churn = situation.past.churn;
    const GroupLag &group = situation.group;
    // Scaling in steps only adds members, or only removes them.
    const bool recurs =
        churn.rebalances >= 4 && churn.withArrivals >= 2 && churn.withDepartures >= 2
        && churn.sinceLast
               <= std::max<Millis>(45s, std::min<Millis>(6min, 2 * churn.span / churn.rebalances));
    // A rolling restart replaces each member once, and counts only if it holds the reading up.
    // A rollback replaces each twice, but does not take long.
    const bool isRolling =
        churn.repeats < 2
        && churn.withDepartures <= (churn.span < 12min ? 2 : 1) * churn.mostMembers + 1;
    const bool hurts = oldestOf(situation.waiting) >= 1min + situation.patience
                       && oldestOf(situation.waiting) <= churn.sinceOnset + situation.patience;
    const bool isStorm = recurs && (!isRolling || hurts);
    if ((!isStorm && churn.unsettledFor < 1min) || situation.past.loop)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::RebalanceStorm, group, situation.waiting);
    finding.summary = Tr::tr("Rebalance storm: the group does not settle");
    finding.evidence =
        isStorm ? Tr::tr("It rebalanced %1 times in %2, last %3 ago.")
                      .arg(formatExact(churn.rebalances), formatDuration(churn.span),
                           formatDuration(churn.sinceLast))
                : Tr::tr("It has been rebalancing for %1.").arg(formatDuration(churn.unsettledFor));
    finding.since = situation.past.now - (isStorm ? churn.sinceOnset : churn.unsettledFor);
    if (isStorm && isRolling) {
        finding.evidence += u' ' + Tr::tr("A rolling deploy looks the same.");
        finding.severity = Severity::Warning;
    }
    return finding;
}

std::vector<Rule> memberRules()
{
    return {refusedCommits, repeatedDepartures, rebalanceStorm};
}

} // namespace lagwarden::rules
