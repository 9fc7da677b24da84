// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/diagnosis/rules.h"

#include <algorithm>

namespace lagwarden::rules {

namespace {

constexpr Millis near = 30min;
// Any group that does not drain loses data in the end. The clock says when; a finding says act.
constexpr Millis longWeekend = 72h;

Finding findingOf(FindingCode code, const Situation &situation, const Skip &skip)
{
    const GroupLag &group = situation.group;
    Finding finding{.code = code,
                    .severity = severityOf(code),
                    .awaitsAcknowledgement = true,
                    .offsets = skip.offsets(),
                    .age = situation.past.now - skip.at.utc,
                    .since = skip.at.utc,
                    .isRebuilt = skip.isRebuilt};
    QStringList ranges;
    for (const auto &[partition, range] : skip.ranges) {
        finding.partitions.push_back(partition);
        ranges << Tr::tr("%1 offsets %2–%3")
                      .arg(partitionName(group, partition), QString::number(range.from),
                           QString::number(range.to - 1));
    }
    finding.evidence = Tr::tr("%1; last at %2.").arg(listText(ranges), formatZoned(skip.at.utc));
    return finding;
}

} // namespace

Found dataLoss(const Situation &situation)
{
    const std::optional<Skip> &skip = situation.past.expired;
    if (!skip)
        return std::nullopt;
    Finding finding = findingOf(FindingCode::DataLoss, situation, *skip);
    finding.summary =
        Tr::tr("Data lost: %1 offsets were deleted unread", nullptr, pluralOf(skip->offsets()))
            .arg(formatExact(skip->offsets()));
    // The offsets were deleted when this was seen, or at some time before watching began.
    finding.isSinceEstimate = true;
    finding.awaitsAcknowledgement =
        countedWhere(situation.group, [](const PartitionLag &row) {
            return row.status == PartitionStatus::Expired && !row.isLostOneInDoubt;
        }).empty();
    if (skip->offsets() == std::ssize(skip->ranges))
        finding.evidence +=
            u' '
            + Tr::tr("On a transactional topic, one offset may be a marker rather than a record.");
    return finding;
}

Found offsetJump(const Situation &situation)
{
    const std::optional<Skip> &skip = situation.past.jumped;
    if (!skip)
        return std::nullopt;
    Finding finding = findingOf(FindingCode::OffsetJump, situation, *skip);
    finding.summary =
        Tr::tr("Offset jump: %1 offsets were passed over", nullptr, pluralOf(skip->offsets()))
            .arg(formatExact(skip->offsets()));
    finding.evidence.prepend(Tr::tr("The commit leapt further than the group could have read.")
                             + u' ');
    return finding;
}

Found outOfRange(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Rows rows = countedWhere(
        group, [](const PartitionLag &row) { return row.status == PartitionStatus::OutOfRange; });
    if (rows.empty())
        return std::nullopt;
    Finding finding = findingOn(FindingCode::OutOfRange, group, rows);
    const PartitionLag &first = *rows.front();
    finding.summary = Tr::tr("The commit lies beyond the end of %1")
                          .arg(partitionsText(group, finding.partitions));
    finding.evidence = Tr::tr("%1 is committed at %2 and ends at %3.")
                           .arg(partitionName(group, first.id), formatExact(*first.committed),
                                formatExact(*first.end));
    return finding;
}

Found commitsExpiring(const Situation &situation)
{
    const GroupLag &group = situation.group;
    if (const Rows gone = countedWhere(group, std::mem_fn(&PartitionLag::isCommitGone));
        !gone.empty()) {
        Finding finding = findingOn(FindingCode::CommitsExpiring, group, gone);
        finding.summary = group.wasDeleted
                              ? Tr::tr("Its commits were deleted, with records unread")
                              : Tr::tr("Its commits have expired, with records unread");
        finding.evidence =
            Tr::tr("Those on %1 were found gone at %2. A consumer that starts now goes by its "
                   "auto.offset.reset, and by default skips all that is unread.")
                .arg(partitionsText(group, finding.partitions),
                     formatZoned(situation.past.commitsGoneAt.utc, u"d MMM HH:mm"_s));
        finding.severity = group.wasDeleted ? Severity::Warning : Severity::Critical;
        finding.awaitsAcknowledgement = true;
        return finding;
    }
    const std::optional<CommitExpiry> &expiry = group.commitExpiry;
    if (!expiry || !expiry->unread || expiry->in > longWeekend)
        return std::nullopt;
    Finding finding =
        findingOn(FindingCode::CommitsExpiring, group,
                  {&*std::ranges::find(group.partitions, *expiry->unread, &PartitionLag::id)});
    finding.summary = expiry->in == 0ms
                          ? Tr::tr("Its commits can expire at any moment")
                          : Tr::tr("Its commits expire in %1").arg(formatDuration(expiry->in));
    finding.evidence =
        Tr::tr("No member reads %1, so the broker will forget where the group stood. "
               "By default, a restart then skips all that is unread.")
            .arg(expiry->unread->topic);
    if (expiry->isEstimate)
        finding.evidence += u' ' + Tr::tr("The time is an estimate.");
    if (expiry->in <= near)
        finding.severity = Severity::Critical;
    return finding;
}

Found retentionRisk(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Loss &loss = group.loss;

    if (loss.atThisRate.value_or(Millis::max()) > longWeekend && loss.shareUsed <= 0.7)
        return std::nullopt;

    Finding finding =
        findingOn(FindingCode::RetentionRisk, group,
                  {&*std::ranges::find(group.partitions, loss.first, &PartitionLag::id)});
    if (!loss.atThisRate)
        finding.summary = Tr::tr("Unread records are close to their retention");
    else if (loss.atThisRate == 0ms)
        finding.summary = Tr::tr("Unread records can be deleted at any moment");
    else
        finding.summary = Tr::tr("Data loss in %1 at this rate").arg(lossText(group));
    finding.evidence =
        (loss.basis == Loss::Basis::Tombstones
             ? Tr::tr("The oldest unread record of %1 has used %2% of delete.retention.ms. After "
                      "that compaction removes tombstones, and the group misses those deletes.")
         : loss.basis == Loss::Basis::Size
             ? Tr::tr("The backlog of %1 fills %2% of its size retention.")
             : Tr::tr("The oldest unread record of %1 has used %2% of its retention."))
            .arg(partitionName(group, loss.first),
                 QString::number(std::min(100, int(loss.shareUsed * 100))));
    if (loss.isEstimate)
        finding.evidence +=
            u' '
            + Tr::tr(
                "The retention is an estimate from what the log still holds, and may be shorter.");
    if (loss.atThisRate && *loss.atThisRate <= near)
        finding.severity = Severity::Critical;
    return finding;
}

std::vector<Rule> lossRules()
{
    return {dataLoss, offsetJump, outOfRange, retentionRisk, commitsExpiring};
}

} // namespace lagwarden::rules
