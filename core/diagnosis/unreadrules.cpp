// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/diagnosis/rules.h"

namespace lagwarden::rules {
namespace {

struct Unread
{
    Unread(const Situation &situation, Ownership ownership)
    {
        for (const PartitionLag *row : situation.unread) {
            if (row->ownership != ownership)
                continue;
            rows.push_back(row);
            totals.add(*row);
            if (topics.isEmpty() || topics.back() != row->id.topic)
                topics << row->id.topic;
        }
    }

    QString waitingText() const
    {
        const QString backlog = sumText(totals.backlog);
        return totals.in.value() > 0 ? Tr::tr("%1 records wait there, and %2/s arrive.")
                                           .arg(backlog, sumText(totals.in))
                                     : Tr::tr("%1 records wait there.").arg(backlog);
    }

    Rows rows;
    Totals totals;
    QStringList topics;
};

} // namespace

Found unassigned(const Situation &situation)
{
    const Unread unread(situation, Ownership::Unassigned);
    if (unread.rows.empty())
        return std::nullopt;
    const GroupLag &group = situation.group;
    Finding finding = findingOn(FindingCode::Unassigned, group, unread.rows);
    dateStop(finding, situation, unread.rows);
    finding.summary =
        Tr::tr("No member is assigned %1").arg(partitionsText(group, finding.partitions));
    const bool ownsNothing = std::ranges::all_of(
        group.members, [](const MemberLag &entry) { return entry.member.assignment.empty(); });
    finding.evidence =
        unread.waitingText() + u' '
        + (group.state == GroupState::NotReady
               ? Tr::tr(
                     "The group is not ready: a topic of its topology is missing or does not fit.")
           : ownsNothing ? Tr::tr("The group has members, but they own no partition at all.")
                         : Tr::tr("Consumers find added partitions when they refresh their "
                                  "metadata, by default within 5 min."));
    return finding;
}

Found unreadTopic(const Situation &situation)
{
    const Unread unread(situation, Ownership::Unsubscribed);
    if (unread.rows.empty())
        return std::nullopt;
    Finding finding = findingOn(FindingCode::UnreadTopic, situation.group, unread.rows);
    dateStop(finding, situation, unread.rows);
    finding.summary = Tr::tr("No member reads %1 any more").arg(listText(unread.topics));
    finding.evidence =
        unread.waitingText() + u' ' + Tr::tr("The members read only the group's other topics.");
    return finding;
}

Found neverCommitted(const Situation &situation)
{
    const Unread unread(situation, Ownership::Assigned);
    if (unread.rows.empty())
        return std::nullopt;
    const GroupLag &group = situation.group;
    Finding finding = findingOn(FindingCode::NeverCommitted, group, unread.rows);
    dateStop(finding, situation, unread.rows);
    finding.summary =
        Tr::tr("Nothing has been committed on %1").arg(partitionsText(group, finding.partitions));
    finding.evidence = unread.waitingText() + u' '
                       + Tr::tr("A member is assigned, and records have arrived since.");
    return finding;
}

std::vector<Rule> unreadRules()
{
    return {unassigned, unreadTopic, neverCommitted};
}

} // namespace lagwarden::rules
