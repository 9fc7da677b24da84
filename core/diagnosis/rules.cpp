// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/rules.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>
#include <ranges>

namespace lagwarden {

namespace {

Finding recovering(const Situation &situation)
{
    const GroupLag &group = situation.group;
    Rows rows;
    for (const Reader *reader : situation.readersWhere(&Reader::isBehind))
        rows.insert(rows.end(), reader->rows.begin(), reader->rows.end());
    Finding finding = rules::findingOn(FindingCode::Recovering, group, rows);
    finding.summary =
        group.drain.drains == true && group.drain.expected > 0ms
            ? Tr::tr("Recovering: caught up in about %1").arg(formatDuration(group.drain.expected))
            : Tr::tr("Recovering");
    const Totals totals = situation.presentTotals();
    finding.evidence =
        Tr::tr("The backlog of %1 is falling everywhere: %2/s are read and %3/s arrive.")
            .arg(sumText(totals.backlog), sumText(totals.out), sumText(totals.in));
    finding.since = situation.past.failedAt;
    if (!situation.paused.empty()) {
        const PartitionLag &first = *situation.paused.front();
        finding.summary =
            Tr::tr("Recovering, but %1 is not moving").arg(partitionName(group, first.id));
        finding.evidence =
            Tr::tr("Its commit has not moved for %1. Its consumer may be busy with other "
                   "partitions, so the time to drain is unknown until it moves.")
                .arg(formatDuration(first.progress.unmovedFor));
    }
    return finding;
}

/// It takes two commits to see how fast they are, and until then the old verdict would mislead.
Finding restarting(const Situation &situation)
{
    Finding finding = rules::findingOn(FindingCode::Recovering, situation.group, situation.waiting);
    finding.summary = Tr::tr("Recovering: the consumers are back");
    finding.evidence =
        Tr::tr("They rejoined %1 ago, to a backlog of %2. Their speed is not yet known.")
            .arg(formatDuration(*situation.past.churn.sinceReturn),
                 sumText(situation.group.totals.backlog));
    finding.since = situation.past.now - *situation.past.churn.sinceReturn;
    return finding;
}

Finding measuring(const Situation &situation)
{
    const GroupLag &group = situation.group;
    QString evidence = Tr::tr("A trend needs a few commits.");
    if (!group.totals.backlog.value())
        evidence = Tr::tr("No partition has a backlog that can be read.");
    else if (!situation.paused.empty())
        evidence =
            Tr::tr("Records are waiting on %1, and its commit has not moved since they arrived.")
                .arg(partitionName(group, situation.paused.front()->id));
    else if (!group.commitInterval && group.members.empty())
        evidence = Tr::tr("It has no members and no commit has been seen. A Flink or Spark job "
                          "commits only at checkpoints, which can be minutes apart.");
    else if (group.commitInterval >= 20s)
        evidence = Tr::tr("It commits about every %1, and a trend needs two commits.")
                       .arg(formatDuration(*group.commitInterval));
    return {FindingCode::Measuring, Tr::tr("Measuring"), evidence};
}

Finding healthy(const GroupLag &group)
{
    const Totals &totals = group.totals;
    if (!totals.backlog.complete())
        return {
            FindingCode::Healthy, Tr::tr("Keeping up, as far as is known"),
            Tr::tr("The backlog is known for %1 partitions.").arg(coverageText(totals.backlog))};
    if (const QString cause = oneShortText(group); !cause.isEmpty())
        return {FindingCode::Healthy, Tr::tr("Keeping up, as far as is known"), cause};
    if (totals.backlog.sum == 0 && totals.in.value().value_or(0) == 0)
        return {FindingCode::Healthy, Tr::tr("Caught up"), Tr::tr("Nothing is left to read.")};
    if (totals.in.value().value_or(0) == 0)
        return {FindingCode::Healthy, Tr::tr("Keeping up"),
                Tr::tr("The lag is too small to matter.")};
    return {FindingCode::Healthy, Tr::tr("Keeping up"),
            group.commitInterval >= 20s
                ? Tr::tr("It commits about every %1, and little is left at each commit.")
                      .arg(formatDuration(*group.commitInterval))
                : Tr::tr("It reads records about as fast as they arrive.")};
}

} // namespace

Finding rules::findingOn(FindingCode code, const GroupLag &group, const Rows &rows)
{
    Finding finding{.code = code, .severity = severityOf(code)};
    std::set<int> owners;
    for (const PartitionLag *row : rows) {
        finding.partitions.push_back(row->id);
        if (row->member && owners.insert(*row->member).second)
            finding.members << group.members.at(*row->member).member.id;
    }
    std::ranges::sort(finding.partitions, std::less());
    return finding;
}

void rules::dateStop(Finding &finding, const Situation &situation, const Rows &rows)
{
    Millis watched{};
    Millis youngest = Millis::max();
    bool wasSeen = false;
    for (const PartitionLag *row : rows) {
        watched = std::max(watched, row->progress.unmovedFor);
        wasSeen = wasSeen || row->progress.moves > 0 || row->progress.behindFor;
        if (row->age.value)
            youngest = std::min(youngest, *row->age.value);
    }
    if (situation.isStill)
        watched = std::min(watched, situation.group.stillFor);
    finding.isSinceEstimate = !wasSeen;
    // Unseen, it stopped about when the last of its partitions fell behind.
    finding.since =
        situation.past.now
        - (wasSeen || youngest == Millis::max() ? watched : std::max(watched, youngest));
}

void rules::dateShortfall(Finding &finding, const Situation &situation, const Rows &rows)
{
    std::optional<Millis> behindFor;
    for (const PartitionLag *row : rows)
        behindFor = std::max(behindFor, row->progress.behindFor);
    const GroupPast &past = situation.past;
    finding.since = behindFor ? std::optional(past.now - *behindFor) : std::nullopt;
    // Commits that always trail, as checkpoints do, may last have reached the end hours ago.
    if (past.calmAt && finding.since < *past.calmAt - 5min)
        finding.since = *past.calmAt - 15s - situation.group.commitInterval.value_or(0ms);
    // A trend takes some seconds to show that the gaining has ended.
    if (past.gainedAt)
        finding.since = std::max(finding.since, std::optional(*past.gainedAt - 10s));
    finding.isSinceEstimate = !finding.since;
    finding.since = finding.since.value_or(past.now - oldestOf(rows));
}

std::vector<Finding> applyRules(const Situation &situation)
{
    using namespace rules;
    std::vector<Finding> found;
    static const std::array all{lossRules(), memberRules(), stopRules(), unreadRules(),
                                inputRules()};
    for (const Rule rule : all | std::views::join) {
        if (Found finding = rule(situation))
            found.push_back(std::move(*finding));
    }
    const auto has = [&found](FindingCode code) {
        return std::ranges::count(found, code, &Finding::code) > 0;
    };

    const GroupLag &group = situation.group;
    if (situation.isMeasuring() && situation.isRestarting
        && oldestOf(situation.waiting) >= situation.patience
        && situation.past.failedAt
               >= situation.past.now - *situation.past.churn.sinceReturn - 10s) {
        found.push_back(restarting(situation));
    } else if (situation.isMeasuring() || !group.totals.backlog.value()) {
        found.push_back(measuring(situation));
    } else if (!situation.readersWhere(&Reader::isFailing).empty()) {
        if (!has(FindingCode::BrokerTrouble))
            explainSlowness(situation, found);
        if (has(FindingCode::RebalanceStorm) && found.back().code == FindingCode::FallingBehind)
            found.pop_back();
    } else if (!situation.readersWhere(&Reader::isBehind).empty() && situation.stopped.empty()
               && situation.held.empty() && situation.unread.empty()) {
        found.push_back(recovering(situation));
    }
    if (found.empty())
        found.push_back(healthy(group));
    std::ranges::sort(found, {}, [](const Finding &finding) { return rankOf(finding.code); });
    return found;
}

void putUrgentFirst(std::vector<Finding> &findings)
{
    const auto stopped = std::ranges::find(findings, FindingCode::NoConsumers, &Finding::code);
    std::stable_partition(stopped, findings.end(), [](const Finding &finding) {
        return finding.code == FindingCode::StuckPartition;
    });
    // A rewind that is over still explains a recovery, but nothing worse.
    std::ranges::stable_partition(findings, [](const Finding &finding) {
        const bool isOver = finding.code == FindingCode::Rewind && finding.isBesideLag;
        return !isOver && finding.code != FindingCode::Recovering;
    });
    const auto first = findings.begin() + (findings.front().code == FindingCode::DataLoss ? 1 : 0);
    std::stable_partition(first, findings.end(), [](const Finding &finding) {
        const bool isExpiry = finding.code == FindingCode::RetentionRisk
                              || finding.code == FindingCode::CommitsExpiring;
        return isExpiry
               && (finding.severity == Severity::Critical || finding.awaitsAcknowledgement);
    });
}

} // namespace lagwarden
