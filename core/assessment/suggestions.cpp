// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/suggestions.h"

namespace lagwarden {

QStringList remediesFor(const GroupLag &group)
{
    QStringList codes;
    if (group.suspectReport())
        codes << QStringLiteral("skip");
    for (const Finding &finding : group.findings)
        codes << remediesOf(finding.code);
    if (group.pods
        && (group.finding(FindingCode::SlowMember) || group.finding(FindingCode::Stalled)))
        codes << QStringLiteral("restart-member");
    if (group.connector
        && (group.finding(FindingCode::Stalled) || group.finding(FindingCode::StuckPartition)))
        codes << QStringLiteral("restart-task");
    codes.removeDuplicates();
    return codes;
}

FindingAction actionFor(const GroupLag &group)
{
    if (lostCommits(group))
        return FindingAction::RestoreCommits;
    if (std::ranges::any_of(group.findings, &Finding::awaitsAcknowledgement))
        return FindingAction::Acknowledge;
    return kindOf(group.findings.front().code).action;
}

bool lostCommits(const GroupLag &group)
{
    return std::ranges::any_of(group.partitions, &PartitionLag::isCommitGone);
}

QStringList dismissableTopics(const GroupLag &group)
{
    using enum FindingCode;
    QStringList topics;
    for (const PartitionLag &row : group.partitions) {
        const auto names = [&](FindingCode code) {
            const Finding *finding = group.finding(code);
            return finding && std::ranges::binary_search(finding->partitions, row.id, std::less());
        };
        const bool isLeft = row.ownership == Ownership::Unsubscribed && names(CommitsExpiring);
        const auto isCommittedTo = [&] { // A dismissal would end at its next commit.
            const auto rows = std::ranges::equal_range(group.partitions, row.id.topic, {},
                                                       [](auto &any) { return any.id.topic; });
            return std::ranges::any_of(rows, [](auto &any) { return any.committed.has_value(); });
        };
        if (!topics.isEmpty() && topics.back() == row.id.topic)
            continue;
        if (isLeft || names(UnreadTopic) || (names(NeverCommitted) && !isCommittedTo()))
            topics << row.id.topic;
    }
    return topics;
}

} // namespace lagwarden
