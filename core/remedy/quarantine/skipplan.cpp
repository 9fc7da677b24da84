// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/quarantine/skipplan.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/quarantine/recordcopy.h"

namespace lagwarden {
namespace {

Result<> checkProfileAllows(const ResetTarget &target, const Profile &profile)
{
    if (!profile.readsRecords)
        return Failure{
            Tr::tr("This cluster's profile forbids reading records, so none can be kept.")};
    if (target.keepsLocally && !profile.keepsLocalCopies)
        return Failure{Tr::tr("This cluster's profile forbids copies on this computer."),
                       Tr::tr("Name a dead-letter topic.")};
    if (!target.keepsLocally && target.source.isEmpty())
        return Failure{Tr::tr("The records must be kept somewhere."),
                       Tr::tr("Name a dead-letter topic.")};
    return {};
}

std::vector<Notice> remarksOnOnlyCopy(const QString &topic, const PartitionLog &log,
                                      const TopicConfig &config)
{
    std::vector<Notice> remarks;
    if (log.inSync < 2)
        remarks.push_back({Severity::Warning, Tr::tr("The only copy will lie on one broker."),
                           Tr::tr("Topic %1 has no second replica in sync.").arg(topic)});
    if (config.retention)
        remarks.push_back(
            {Severity::Normal,
             Tr::tr("Topic %1 keeps records for %2.").arg(topic, formatDuration(*config.retention)),
             Tr::tr("Replay them before then.")});
    return remarks;
}

/// The offset of the first record from the commit on.
Result<qint64> firstUnread(const TopicPartition &id, qint64 from, ClusterInspector &inspector,
                           const std::stop_token &stop)
{
    const RecordsReply reply = inspector.read({id, from}, stop);
    if (reply.fault == Fault::None && reply.records.empty())
        return Failure{Tr::tr("No record waits on %1.").arg(nameOf(id))};
    return reply.records.empty() ? from
                                 : reply.records.front().offset; // Reading it whole says why.
}

} // namespace

Result<Keeping> checkKeeping(const ResetPlan &plan, WritePath &path, const std::stop_token &stop)
{
    if (const Result<> allowed = checkProfileAllows(plan.target, path.profile()); !allowed)
        return allowed.failure();
    const QString &name = plan.target.source;
    if (name.isEmpty())
        return Keeping();
    const TopicPartition &origin = plan.moves.front().id;
    if (!isTopicName(name) || name.startsWith(u"__") || name == origin.topic)
        return Failure{Tr::tr("\"%1\" cannot be the dead-letter topic.").arg(printable(name))};
    const Snapshot now = path.inspector().examine(plan.group, {name}, stop);
    if (const Result<> found = checkTopic(now, name); !found)
        return Failure{found.failure().what,
                       Tr::tr("A dead-letter topic must exist: Lagwarden creates none.")};

    // One partition, so that they keep their order.
    const std::vector<PartitionLog> &logs = now.topics.at(name).partitions;
    const TopicPartition into{name, origin.partition % int(logs.size())};
    const PartitionLog *log = readableLog(now, into);
    if (!log)
        return Failure{Tr::tr("No leader answers for %1.").arg(nameOf(into))};
    const TopicConfig config = path.inspector().configs({name}, *log->leader, stop).front();
    if (config.compacts)
        return Failure{
            Tr::tr("Topic %1 is compacted, so it would keep only one record of each key.")
                .arg(name)};
    if (path.inspector()
            .missingRights(plan.group, *log->leader, {name}, stop)
            .writeTopics.contains(name))
        return Failure{Tr::tr("The broker says that you lack Write on topic %1.").arg(name)};

    Keeping keeping{into};
    if (!plan.target.keepsLocally && config.fault != Fault::None)
        return Failure{Tr::tr("The settings of topic %1 cannot be read, so Lagwarden cannot trust "
                              "it with the only copy.")
                           .arg(name),
                       Tr::tr("Ask for DescribeConfigs on it.")};
    if (!plan.target.keepsLocally)
        keeping.remarks = remarksOnOnlyCopy(name, *log, config);
    if (now.groups.at(plan.group).topics().contains(name))
        keeping.remarks.push_back({Severity::Critical,
                                   Tr::tr("This group reads topic %1 too.").arg(name),
                                   Tr::tr("It will meet the bad record again there.")});
    return keeping;
}

Guard suspectGuard(const ResetPlan &plan)
{
    const Guard guard{u"suspect"_s, Tr::tr("Bad record still unread")};
    const Move &move = plan.moves.front();
    if (move.direction != Direction::Skip)
        return guard.with(Guard::Fail,
                          Tr::tr("The commit is past offset %1, so nothing is left to skip.")
                              .arg(formatExact(plan.target.number)));
    if (move.skipped() > maxSkipped)
        return guard.with(Guard::Fail,
                          Tr::tr("It lies %1 past the commit, and one skip takes at most %2.")
                              .arg(formatExact(move.skipped() - 1), recordCountText(maxSkipped)));
    return guard.with(Guard::Pass, Tr::tr("The commit is at %1").arg(offsetText(move.from)));
}

Result<Preview> planSkip(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                         const std::stop_token &stop)
{
    if (const Result<> allowed = checkProfileAllows(request.target, path.profile()); !allowed)
        return allowed.failure();
    const qint64 named = std::exchange(request.target.number, 0);
    Result<Preview> preview = planReset(request, snapshot, path.inspector(), stop);
    if (!preview)
        return preview;
    const Move found = preview->plan.moves.front();
    if (preview->plan.moves.size() > 1)
        return Failure{Tr::tr("A skip is of one partition.")};
    if (!found.from.offset)
        return Failure{Tr::tr("The group has no commit on %1.").arg(nameOf(found.id)),
                       Tr::tr("Reset it to where it began reading, and then skip.")};
    const qint64 from = std::max(found.start, *found.from.offset);
    if (from >= found.end)
        return Failure{Tr::tr("No record waits on %1.").arg(nameOf(found.id))};
    const Result<qint64> bad =
        named < 0 ? firstUnread(found.id, from, path.inspector(), stop) : named;
    if (!bad)
        return bad.failure();
    if (*bad < from || *bad >= found.end)
        return Failure{Tr::tr("Offset %1 is not among the unread ones of %2, which are %3 to %4.")
                           .arg(formatExact(*bad), nameOf(found.id), formatExact(from),
                                formatExact(found.end - 1))};

    request.target.number = *bad;
    if (preview = planReset(request, snapshot, path.inspector(), stop); !preview)
        return preview;
    if (const Guard guard = suspectGuard(preview->plan); guard.state != Guard::Pass)
        return Failure{guard.detail};
    const Result<Keeping> keeping = checkKeeping(preview->plan, path, stop);
    if (!keeping)
        return keeping.failure();
    const auto records = readWhole(path.inspector(), found.id, from, *bad + 1, stop);
    if (!records)
        return records.failure();
    if (records->empty() || records->back().offset != *bad)
        return Failure{
            Tr::tr("There is no record at offset %1.").arg(formatExact(*bad)),
            Tr::tr("It is a transaction's marker, aborted, or compacted away. Check the number.")};
    std::ranges::copy(keeping->remarks, std::back_inserter(preview->remarks));
    preview->plan.target.isUnencrypted = request.target.keepsLocally
                                         && path.traits().outlivesProgram()
                                         && !SealingKey::checkKeychain();
    return preview;
}

} // namespace lagwarden
