// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/change/readings.h"

#include "core/analysis/diskwatch.h"
#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"

#include <QDeadlineTimer>

#include <thread>

namespace lagwarden {

Result<> checkGroupReadable(const Snapshot &snapshot, const QString &group, bool mayBeGone)
{
    if (snapshot.failure)
        return *snapshot.failure;
    const QString name = printable(group);
    switch (snapshot.groups.contains(group) ? snapshot.groups.at(group).fault
                                            : Fault::Unreachable) {
    case Fault::None:
        return {};
    case Fault::NotFound:
        if (mayBeGone && snapshot.groups.at(group).coordinator)
            return {};
        return Failure{Tr::tr("This cluster has no consumer group \"%1\".").arg(name),
                       Tr::tr("Check the name: a reset never creates a group.")};
    case Fault::Unsupported:
        return Failure{Tr::tr("Group %1 is of an unsupported type.").arg(name)};
    case Fault::Denied:
        return Failure{Tr::tr("Group %1 may not be read.").arg(name),
                       Tr::tr("Ask for Describe on it.")};
    default:
        return Failure{Tr::tr("The coordinator of group %1 does not answer.").arg(name)};
    }
}

Result<> checkTopic(const Snapshot &snapshot, const QString &name)
{
    if (snapshot.failure)
        return *snapshot.failure;
    const Fault fault =
        snapshot.topics.contains(name) ? snapshot.topics.at(name).fault : Fault::Unreachable;
    if (fault == Fault::None)
        return {};
    if (fault == Fault::NotFound)
        return Failure{Tr::tr("There is no topic \"%1\".").arg(printable(name))};
    return Failure{Tr::tr("Topic %1 cannot be read (%2).").arg(printable(name), codeOf(fault)),
                   Tr::tr("Try again, or leave it out.")};
}

const PartitionLog *readableLog(const Snapshot &snapshot, const TopicPartition &id)
{
    const auto topic = snapshot.topics.find(id.topic);
    if (snapshot.failure || topic == snapshot.topics.end()
        || id.partition >= std::ssize(topic->second.partitions))
        return nullptr;
    const PartitionLog &log = topic->second.partitions[id.partition];
    return log.start && log.end ? &log : nullptr;
}

std::optional<Commit> readableCommit(const Snapshot &snapshot, const QString &group,
                                     const TopicPartition &id)
{
    const auto seen = snapshot.groups.find(group);
    const auto topic = snapshot.topics.find(id.topic);
    // A broker silently leaves out the commits of a topic that may not be described.
    if (snapshot.failure || seen == snapshot.groups.end() || topic == snapshot.topics.end()
        || topic->second.fault != Fault::None
        || (seen->second.fault != Fault::None && seen->second.fault != Fault::NotFound))
        return std::nullopt;
    const auto commit = seen->second.commits.find(id);
    if (commit == seen->second.commits.end())
        return Commit();
    return commit->second.fault == Fault::None ? std::optional(commit->second) : std::nullopt;
}

std::optional<double> storedSizeAt(const TopicPartition &id, qint64 offset, WritePath &path,
                                   const std::stop_token &stop)
{
    constexpr double maxFraming = 80; // A batch's header and a record's own.
    const RecordsReply reply = path.profile().readsRecords
                                   ? path.inspector().read({id, offset, 500}, stop)
                                   : RecordsReply();
    if (reply.records.empty())
        return std::nullopt;
    double plain = 0;
    for (const Record &record : reply.records)
        plain += double(record.size) / double(reply.records.size());
    // A fetch from mid-batch brings the whole batch, and so overstates it.
    return std::min(reply.storedSize.value_or(plain), plain + maxFraming);
}

std::vector<BrokerLogDirs> logDirsOf(const Snapshot &now, const QString &topic, WritePath &path,
                                     const std::stop_token &stop)
{
    std::set<TopicPartition> partitions;
    for (int number = 0;
         now.topics.contains(topic) && number < std::ssize(now.topics.at(topic).partitions);
         ++number)
        partitions.insert({topic, number});
    return path.inspector().logDirs({answeringIds(now.brokers), partitions}, stop);
}

std::optional<double> storedSizeOf(const TopicPartition &id, qint64 offset, const Snapshot &now,
                                   const std::vector<BrokerLogDirs> &dirs, WritePath &path,
                                   const std::stop_token &stop)
{
    const PartitionLog *log = readableLog(now, id);
    const std::optional<double> sampled = storedSizeAt(id, offset, path, stop);
    const std::optional<double> told =
        log ? bytesPerOffset(replicaBytes(dirs, log->leader, id), log->start->offset,
                             log->end->offset, sampled)
            : std::nullopt;
    if (!told)
        return sampled;
    const TopicConfig config = path.inspector().configs({id.topic}, *log->leader, stop).front();
    return sizeFollowsOffsets(config.compacts, config.overrides) ? told : sampled;
}

bool comesTrue(Millis patience, const std::function<bool()> &isSo)
{
    for (const QDeadlineTimer deadline(patience); !isSo(); std::this_thread::sleep_for(200ms)) {
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

Result<const GroupLag *> measuredGroup(const QString &name, const AssessmentPtr &fresh)
{
    const GroupLag *group = fresh ? fresh->find(name) : nullptr;
    if (!group || group->fault != Fault::None)
        return Failure{Tr::tr("There is no fresh data on group %1.").arg(shortened(name, 80))};
    if (group->finding(FindingCode::Measuring) || !group->totals.in.value())
        return Failure{Tr::tr("Its rates are still being measured."),
                       Tr::tr("Watch it a little longer.")};
    return group;
}

Result<int> memberCount(const QString &group, const Snapshot &now)
{
    if (const Result<> readable = checkGroupReadable(now, group); !readable)
        return Failure{readable.failure().what};
    const auto &members = now.groups.at(group).members;
    if (!members)
        return Failure{Tr::tr("The members of group %1 cannot be read.").arg(shortened(group, 80))};
    return int(members->size());
}

Guard sameGroupGuard(const QString &clusterId, const QString &group, const Snapshot &now)
{
    const Guard guard{u"identity"_s, Tr::tr("Same cluster and group")};
    if (!now.failure && now.clusterId != clusterId)
        return guard.with(Guard::Fail,
                          Tr::tr("The plan is for another cluster, %1.").arg(printable(clusterId)));
    if (const Result<> readable = checkGroupReadable(now, group); !readable)
        return guard.with(Guard::Wait, readable.failure().what);
    return guard.with(Guard::Pass, shortened(group, 120));
}

} // namespace lagwarden
