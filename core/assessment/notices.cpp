// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/notices.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"

namespace lagwarden {
namespace {

QString namesWhere(const GroupLag &group, auto test)
{
    std::vector<TopicPartition> partitions;
    for (const PartitionLag &partition : group.partitions) {
        if (!partition.topicLeft && test(partition))
            partitions.push_back(partition.id);
    }
    return partitionsText(group, partitions);
}

/// Notes missing rights only while there is trouble, as only then do exact figures matter.
void noteMissingRights(const GroupLag &group, std::vector<Notice> &notices)
{
    QStringList unread;
    QStringList unconfigured;
    for (const TopicLag &topic : group.topics) {
        if (topic.deniesRecords && group.trouble())
            unread << topic.name;
        if (topic.deniesConfig && group.trouble())
            unconfigured << topic.name;
    }
    if (!unread.isEmpty())
        notices.push_back(
            {Severity::Normal, Tr::tr("Ages are estimates."),
             Tr::tr("Exact ages and records need Read on topic %1.").arg(listText(unread))});
    if (!unconfigured.isEmpty())
        notices.push_back({Severity::Normal, Tr::tr("The retention cannot be read."),
                           Tr::tr("An exact time to data loss needs DescribeConfigs on topic %1.")
                               .arg(listText(unconfigured))});
}

Notice faultNotice(const GroupLag &group)
{
    const QString name = printable(group.name);
    switch (group.fault) {
    case Fault::Denied:
        return {Severity::Unknown, Tr::tr("No access to group \"%1\".").arg(name),
                Tr::tr("Ask for Describe permission on it.")};
    case Fault::NotFound:
        return {Severity::Unknown, Tr::tr("The cluster has no consumer group \"%1\".").arg(name),
                Tr::tr("Names are case-sensitive. A group appears once it joins or commits, and "
                       "goes when its offsets expire.")};
    case Fault::Unsupported:
        return {
            Severity::Unknown, Tr::tr("Group \"%1\" is of an unsupported type.").arg(name),
            group.protocol == GroupProtocol::Workers
                ? Tr::tr("Connect workers and schema registries keep no offsets in their group.")
                : Tr::tr("Its offsets cannot be read, so it may be behind on any topic.")};
    default:
        return {Severity::Unknown,
                Tr::tr("The coordinator of group \"%1\" does not answer.").arg(name),
                Tr::tr("Its lag is unknown until a broker answers for it.")};
    }
}

} // namespace

std::vector<Notice> noticesFor(const GroupLag &group)
{
    if (group.fault != Fault::None)
        return {faultNotice(group)};

    std::vector<Notice> notices;
    const auto note = [&](Severity severity, const QString &what, const QString &next, auto test) {
        if (const QString names = namesWhere(group, test); !names.isEmpty())
            notices.push_back({severity, what.arg(names), next});
    };

    const auto withFault = [](Fault fault) {
        return [fault](const PartitionLag &row) { return row.fault == fault; };
    };
    const auto holdsUncommitted = [](bool added) {
        return [added](const PartitionLag &row) {
            return row.atMost > 0 && !row.presumed && row.added == added;
        };
    };
    const QString leftOut = Tr::tr("The totals leave out what cannot be read.");

    note(Severity::Warning, Tr::tr("Records but no commit on newly added %1."),
         Tr::tr("A consumer that starts at the latest offset will skip them."),
         holdsUncommitted(true));
    note(Severity::Unknown, Tr::tr("No leader for %1."), leftOut, withFault(Fault::NoLeader));
    note(Severity::Unknown, Tr::tr("No answer for %1."), leftOut, withFault(Fault::Unreachable));
    note(Severity::Unknown, Tr::tr("No access to %1."),
         Tr::tr("Ask for Describe permission on the topic."), withFault(Fault::Denied));
    note(Severity::Unknown, Tr::tr("The cluster no longer has %1."), leftOut,
         withFault(Fault::NotFound));

    qint64 uncommitted = 0;
    for (const PartitionLag &row : group.partitions)
        uncommitted += row.topicLeft || row.presumed ? 0 : row.atMost.value_or(0);
    note(Severity::Unknown, Tr::tr("No commit on %1."),
         Tr::tr("Up to %1 records that are not in the total may be unread.")
             .arg(formatExact(uncommitted)),
         holdsUncommitted(false));
    if (!group.finding(FindingCode::NeverCommitted) && !group.finding(FindingCode::Unassigned))
        note(Severity::Unknown, Tr::tr("No commit on %1."),
             Tr::tr("Records have arrived since the group began, so all of that log is counted."),
             [](const PartitionLag &row) { return row.presumed && !row.isCommitGone; });
    if (group.mayHideCommits && !group.partitions.empty())
        notices.push_back({Severity::Unknown, Tr::tr("The total may lack some topics."),
                           Tr::tr("Kafka hides commits on topics that you may not describe.")});
    if (const QString cause = oneShortText(group);
        !cause.isEmpty() && !group.finding(FindingCode::Healthy))
        notices.push_back({Severity::Normal, Tr::tr("One offset raises no alarm."), cause});
    if (group.partitions.empty())
        notices.push_back({Severity::Normal, Tr::tr("No commit of this group can be seen."),
                           Tr::tr("The group has no commits, or Kafka hides them because you lack "
                                  "Describe on its topics.")});
    noteMissingRights(group, notices);

    for (const TopicLag &topic : group.topics) {
        if (topic.compacts && !topic.left && group.trouble()) {
            notices.push_back({Severity::Normal, Tr::tr("Topic %1 is compacted.").arg(topic.name),
                               Tr::tr("Its backlog counts offsets, so records left and time to "
                                      "drain are upper bounds.")});
        }
        if (topic.stampsLateBy && !topic.left) {
            notices.push_back({Severity::Normal,
                               Tr::tr("Records of %1 are stamped %2 before they arrive.")
                                   .arg(topic.name, formatDuration(*topic.stampsLateBy)),
                               Tr::tr("A producer's clock is probably slow, or it stamps event "
                                      "times. Ages are corrected for that.")});
        }
        if (topic.isDismissed) {
            notices.push_back(
                {Severity::Normal, Tr::tr("Topic %1 is dismissed.").arg(topic.name),
                 Tr::tr("Its unread records are not in the total, and raise no alarm.")});
        } else if (topic.left) {
            notices.push_back(
                {Severity::Normal, Tr::tr("No member reads topic %1 any more.").arg(topic.name),
                 Tr::tr("Its backlog of %1 is not in the total while no records arrive.")
                     .arg(sumText(topic.totals.backlog))});
        }
    }
    return notices;
}

std::optional<Notice> noticeFor(const Assessment &cluster)
{
    if (cluster.failure)
        return Notice{Severity::Critical, cluster.failure->what, cluster.failure->next};
    QStringList silent;
    for (const Broker &broker : cluster.brokers) {
        if (!broker.answering)
            silent << Tr::tr("broker %1 (%2)").arg(QString::number(broker.id), broker.address);
    }
    if (!silent.isEmpty()) {
        return Notice{
            Severity::Unknown, Tr::tr("No answer from %1.").arg(silent.join(u", "_s)),
            Tr::tr("Its groups and partitions are unknown or missing. All the others are live.")};
    }
    if (cluster.groupsLeftOut > 0) {
        return Notice{Severity::Warning,
                      Tr::tr("This cluster is too large to watch whole: %1 of its %2 groups are "
                             "left out, and raise no alarms of their own.")
                          .arg(formatExact(cluster.groupsLeftOut),
                               formatExact(cluster.groupsLeftOut + std::ssize(cluster.groups))),
                      Tr::tr("Give its profile a filter, or look a group up by name.")};
    }
    if (!cluster.listingComplete) {
        return Notice{Severity::Unknown, Tr::tr("A broker could not list its groups."),
                      Tr::tr("Some may be missing until it has finished loading them.")};
    }
    return std::nullopt;
}

std::optional<Failure> missingGroup(const Assessment &assessment, const QStringList &names)
{
    for (const QString &name : names) {
        const GroupLag &group = *assessment.find(name);
        if (group.fault == Fault::NotFound || group.fault == Fault::Unsupported) {
            const Notice notice = noticesFor(group).front();
            return Failure{notice.what, notice.next};
        }
    }
    return std::nullopt;
}

} // namespace lagwarden
