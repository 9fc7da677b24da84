// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/lag.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/diagnosis/rules.h"

#include <algorithm>

namespace lagwarden::rules {

namespace {

/// The partitions that are stopped, or fall behind by more than their share.
Rows suffering(const Situation &situation)
{
    Rows rows = situation.isStill && situation.group.members.empty() ? Rows() : situation.stopped;
    for (const Reader *reader : situation.readersWhere(&Reader::isFailing)) {
        std::ranges::copy_if(reader->rows, std::back_inserter(rows),
                             [reader](const PartitionLag *row) {
                                 return double(row->progress.trough)
                                        >= reader->backlog / double(2 * reader->rows.size());
                             });
    }
    return rows;
}

/// Needs enough partitions, with enough owners, that the cause is neither chance nor one member.
std::optional<int> commonLeader(const GroupLag &group, const Rows &rows)
{
    if (rows.size() < 3 || !rows.front()->leader)
        return std::nullopt;
    const std::optional<int> leader = rows.front()->leader;
    const auto isLed = [leader](const PartitionLag *row) { return row->leader == leader; };
    const auto hasOtherOwner = [&rows](const PartitionLag *row) {
        return !row->member || row->member != rows.front()->member;
    };
    const Rows active =
        countedWhere(group, [](const PartitionLag &row) { return row.in.perSecond > 0; });
    const qsizetype led = std::ranges::count_if(active, isLed);
    const bool holds = std::ranges::all_of(rows, isLed) && std::ranges::any_of(rows, hasOtherOwner)
                       && led < std::ssize(active) && std::ssize(rows) * 4 >= led * 3;
    return holds ? leader : std::nullopt;
}

QString ownersText(const GroupLag &group, const Finding &finding)
{
    QStringList names;
    for (const MemberLag &entry : group.members) {
        if (finding.members.contains(entry.member.id))
            names << memberName(entry.member);
    }
    return listText(names);
}

/// Stopping the consumers, as for a skip, cures nothing: they will meet the same record again.
Found stuckBeforeStop(const Situation &situation)
{
    const GroupLag &group = situation.group;
    Rows rows = situation.stopped;
    std::erase_if(rows, [&stuckAt = situation.past.stuckAt](const PartitionLag *row) {
        return !stuckAt.contains(row->id) || row->committed != stuckAt.at(row->id);
    });
    if (rows.empty() || !group.members.empty())
        return std::nullopt;
    Finding finding = findingOn(FindingCode::StuckPartition, group, rows);
    dateStop(finding, situation, rows);
    finding.summary = Tr::tr("Still stuck on %1, with the consumers stopped")
                          .arg(partitionsText(group, finding.partitions));
    finding.evidence =
        Tr::tr("%1 stood at offset %2 before they stopped, and will begin there again.")
            .arg(partitionName(group, rows.front()->id), formatExact(*rows.front()->committed));
    return finding;
}

} // namespace

Found brokerTrouble(const Situation &situation)
{
    const GroupLag &group = situation.group;
    const Rows offline = countedWhere(group, [&situation](const PartitionLag &row) {
        return row.fault == Fault::NoLeader
               || (row.fault == Fault::Unreachable && row.leader
                   && situation.past.silentBrokers.contains(*row.leader));
    });
    if (!offline.empty()) {
        Finding finding = findingOn(FindingCode::BrokerTrouble, group, offline);
        finding.summary = Tr::tr("Broker trouble: %1 cannot be read")
                              .arg(partitionsText(group, finding.partitions));
        finding.evidence =
            offline.front()->fault == Fault::NoLeader
                ? Tr::tr("No broker leads them, so nothing is written or read there.")
                : Tr::tr("Their leader, broker %1, does not answer.").arg(*offline.front()->leader);
        return finding;
    }

    const Rows rows = suffering(situation);
    const qsizetype thin = std::ranges::count_if(
        rows, [](const PartitionLag *row) { return row->inSync < row->replicas; });
    const bool areThin = thin > 0 && thin * 5 >= std::ssize(rows) * 4;
    const std::optional<int> leader = commonLeader(group, rows);
    if (!areThin && !leader)
        return std::nullopt;
    Finding finding = findingOn(FindingCode::BrokerTrouble, group, rows);
    dateShortfall(finding, situation, rows);
    finding.summary = leader
                          ? Tr::tr("Broker trouble: the lag sits on broker %1").arg(*leader)
                          : Tr::tr("Broker trouble: the lag sits on under-replicated partitions");
    finding.evidence = (leader ? Tr::tr("It leads %1, which fall behind while the rest keep up.")
                               : Tr::tr("Replicas are out of sync on %1."))
                           .arg(partitionsText(group, finding.partitions));
    return finding;
}

Found standstill(const Situation &situation)
{
    if (!situation.isStill || situation.group.wasDeleted || situation.past.loop)
        return std::nullopt;
    const GroupLag &group = situation.group;
    const bool isEmpty = group.membersKnown && group.members.empty();
    const QString backlog = sumText(group.totals.backlog);
    if (isEmpty && !situation.past.readsWithoutMembers) {
        Finding finding = findingOn(FindingCode::NoConsumers, group, situation.stopped);
        finding.summary = Tr::tr("No consumers are running");
        finding.evidence = Tr::tr("The group has no members, and a backlog of %1.").arg(backlog);
        if (const std::optional<Millis> limit = situation.past.overrunLimit)
            finding.evidence += u' '
                                + Tr::tr("The last one left after it had overrun its "
                                         "max.poll.interval.ms of %1, so it may hang or be slow.")
                                      .arg(formatDuration(*limit));
        dateStop(finding, situation, situation.stopped);
        return finding;
    }

    Finding finding = findingOn(isEmpty ? FindingCode::CommitsStopped : FindingCode::Stalled, group,
                                situation.stopped);
    dateStop(finding, situation, situation.stopped);
    if (double(group.totals.backlog.sum) <= smallBacklog)
        finding.severity = Severity::Warning;
    finding.summary = isEmpty ? Tr::tr("Commits have stopped")
                              : Tr::tr("Stalled: members are present, but nothing advances");
    finding.evidence = Tr::tr("No commit has moved for %1, with a backlog of %2.")
                           .arg(formatDuration(group.stillFor), backlog)
                       + u' ';
    finding.evidence +=
        group.commitInterval
            ? Tr::tr("It used to commit about every %1.")
                  .arg(formatDuration(std::max<Millis>(1s, *group.commitInterval)))
            : Tr::tr("No commit has been seen yet, so the group may just commit rarely.");
    return finding;
}

Found openTransaction(const Situation &situation)
{
    if (situation.held.empty())
        return std::nullopt;
    Finding finding = findingOn(FindingCode::OpenTransaction, situation.group, situation.held);
    qint64 held = 0;
    for (const PartitionLag *row : situation.held)
        held += row->held;
    const PartitionLag &first = *situation.held.front();
    finding.since = situation.past.now - first.progress.heldFor;
    finding.summary = Tr::tr("An open transaction holds back %1")
                          .arg(partitionsText(situation.group, finding.partitions));
    finding.evidence =
        Tr::tr("All is read up to the last stable offset, which on %1 has stood at %2 for %3. %4 "
               "offsets wait behind it.")
            .arg(partitionName(situation.group, first.id), formatExact(*first.stable),
                 formatDuration(first.progress.heldFor), formatExact(held));
    return finding;
}

Found stuckPartition(const Situation &situation)
{
    if (situation.past.loop)
        return std::nullopt;
    if (situation.isStill)
        return stuckBeforeStop(situation);
    if (situation.stopped.empty())
        return std::nullopt;
    const GroupLag &group = situation.group;
    Finding finding = findingOn(FindingCode::StuckPartition, group, situation.stopped);
    dateStop(finding, situation, situation.stopped);
    const PartitionLag &first = *situation.stopped.front();
    finding.summary =
        (situation.stopped.size() == 1 ? Tr::tr("%1 is stuck while the rest advance")
                                       : Tr::tr("%1 are stuck while the rest advance"))
            .arg(partitionsText(group, finding.partitions));
    finding.evidence =
        Tr::tr("%1 has stood at offset %2 for %3, with %4 waiting.")
            .arg(partitionName(group, first.id), formatExact(*first.committed),
                 formatDuration(first.progress.unmovedFor), formatCount(double(readable(first))));
    if (!finding.members.isEmpty())
        finding.evidence += u' ' + Tr::tr("Read by %1.").arg(ownersText(group, finding));
    return finding;
}

std::vector<Rule> stopRules()
{
    return {brokerTrouble, standstill, openTransaction, stuckPartition};
}

} // namespace lagwarden::rules
