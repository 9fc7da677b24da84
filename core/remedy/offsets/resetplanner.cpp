// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resetplanner.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/cautions.h"
#include "core/remedy/offsets/timetargets.h"

namespace lagwarden {
namespace {

using Partitions = std::vector<TopicPartition>;
using Given = std::map<TopicPartition, Commit>;

Result<Partitions> partitionsInScope(const ResetRequest &request, const Snapshot &snapshot,
                                     std::vector<Notice> &remarks)
{
    Partitions partitions;
    std::set<QString> internal;
    for (const auto &[id, commit] : snapshot.groups.at(request.group).commits) {
        if (!request.scope.allCommitted) // One at -1 or -2 has no offset, but is the group's too.
            continue;
        if (isStreamsInternal(request.group, id.topic))
            internal.insert(id.topic);
        else
            partitions.push_back(id);
    }
    if (!internal.empty()) {
        remarks.push_back({Severity::Warning,
                           Tr::tr("Kafka Streams' internal topics are left out."),
                           listText({internal.begin(), internal.end()})});
    }
    for (const auto &[name, numbers] : request.scope.topics) {
        if (const Result<> readable = checkTopic(snapshot, name); !readable)
            return readable.failure();
        for (const int number : numbers)
            partitions.push_back({name, number});
        for (int number = 0;
             numbers.empty() && number < std::ssize(snapshot.topics.at(name).partitions); ++number)
            partitions.push_back({name, number});
    }
    return partitions;
}

Partitions narrowTo(const Given &given, const ResetRequest &request, const Partitions &scoped,
                    std::vector<Notice> &remarks)
{
    Partitions kept;
    Partitions outside;
    for (const auto &[id, commit] : given)
        (request.scope.isEmpty() || std::binary_search(scoped.begin(), scoped.end(), id) ? kept
                                                                                         : outside)
            .push_back(id);
    Partitions missing;
    std::set_difference(scoped.begin(), scoped.end(), kept.begin(), kept.end(),
                        std::back_inserter(missing));

    if (!missing.empty() && request.target.mode != ResetTarget::Edited)
        remarks.push_back({Severity::Warning,
                           Tr::tr("No target was given for %1.").arg(namesOf(missing)),
                           Tr::tr("They stay as they are.")});
    if (!outside.empty() && request.target.mode == ResetTarget::File)
        remarks.push_back({Severity::Warning, Tr::tr("The file also has %1.").arg(namesOf(outside)),
                           Tr::tr("They are outside the scope, and stay as they are.")});
    return kept;
}

Result<Given> offsetsOfOtherGroup(const ResetRequest &request, ClusterInspector &inspector,
                                  const std::stop_token &stop)
{
    const QString &name = request.target.source;
    const Snapshot other = inspector.examine(name, {}, stop);
    if (const Result<> readable = checkGroupReadable(other, name); !readable)
        return readable.failure();
    Given given;
    for (const auto &[id, commit] : other.groups.at(name).commits) {
        if (commit.fault != Fault::None)
            return Failure{
                Tr::tr("The other group's commit on %1 cannot be read.").arg(nameOf(id))};
        if (commit.offset)
            given[id] = {commit.offset};
    }
    return given;
}

Result<std::vector<Move>> readMoves(const Partitions &partitions, const ResetRequest &request,
                                    const Snapshot &snapshot)
{
    std::vector<Move> moves;
    Partitions unreadable;
    for (const TopicPartition &id : partitions) {
        if (const Result<> readable = checkTopic(snapshot, id.topic); !readable)
            return readable.failure();
        const Topic &topic = snapshot.topics.at(id.topic);
        if (id.partition >= std::ssize(topic.partitions)) {
            return Failure{Tr::tr("Topic %1 has no partition %2: its last is %3.")
                               .arg(id.topic, QString::number(id.partition),
                                    QString::number(topic.partitions.size() - 1))};
        }
        if (const auto then = request.topicIds.find(id.topic);
            then != request.topicIds.end() && then->second != topic.id) {
            return Failure{
                Tr::tr("Topic %1 has been deleted and made again since then.").arg(id.topic),
                Tr::tr("Its old offsets mean nothing now.")};
        }
        const PartitionLog *log = readableLog(snapshot, id);
        const std::optional<Commit> commit = readableCommit(snapshot, request.group, id);
        if (log && commit)
            moves.push_back(
                {.id = id, .from = *commit, .start = log->start->offset, .end = log->end->offset});
        else
            unreadable.push_back(id);
    }
    if (!unreadable.empty()) {
        return Failure{
            Tr::tr("No leader answers for %1.").arg(namesOf(unreadable)),
            Tr::tr("A target is never guessed. Wait for the broker, or leave them out.")};
    }
    return moves;
}

Result<> aim(Move &move, const ResetTarget &target, const Given &given)
{
    switch (target.mode) {
    case ResetTarget::Earliest:
        move.to = {move.start};
        break;
    case ResetTarget::Latest:
    case ResetTarget::Split:
        move.to = {move.end};
        break;
    case ResetTarget::Offset:
        move.to = {target.number};
        break;
    case ResetTarget::Skip:
        move.to = {target.number + 1};
        break;
    case ResetTarget::Shift: {
        qint64 sum = 0;
        if (!move.from.offset)
            return Failure{Tr::tr("%1 has no commit to shift.").arg(nameOf(move.id)),
                           Tr::tr("Leave it out.")};
        move.to = {qAddOverflow(*move.from.offset, target.number, &sum) ? target.number : sum};
        break;
    }
    case ResetTarget::Current:
        move.to = {move.from.offset.value_or(move.end)};
        move.keptOutside = true;
        break;
    case ResetTarget::Time:
        break;
    default:
        move.to = given.at(move.id);
    }
    return {};
}

void settleTarget(Move &move, const ResetRequest &request)
{
    if (move.to.offset) {
        const qint64 inside = std::max(move.start, std::min(*move.to.offset, move.end));
        move.keptOutside =
            (move.keptOutside || request.keptOutside.contains(move.id)) && inside != move.to.offset;
        if (inside != move.to.offset && !move.keptOutside)
            move.asked = std::exchange(move.to, {inside}).offset;
    }
    // Metadata belongs to its offset, so a commit that stays keeps it.
    if (move.to.offset == move.from.offset && request.target.mode != ResetTarget::Undo)
        move.to = move.from;
    move.approved = move.direction = directionOf(move, request.target);
}

} // namespace

Result<Preview> planReset(const ResetRequest &request, const Snapshot &snapshot,
                          ClusterInspector &inspector, const std::stop_token &stop)
{
    if (const Result<> readable =
            checkGroupReadable(snapshot, request.group, request.target.mayRecreateGroup());
        !readable)
        return readable.failure();
    if (!request.clusterId.isEmpty() && request.clusterId != snapshot.clusterId)
        return Failure{Tr::tr("Those offsets are from another cluster, %1.")
                           .arg(printable(request.clusterId))};
    const ResetTarget &target = request.target;
    Preview preview{{.clusterId = snapshot.clusterId,
                     .group = request.group,
                     .target = target,
                     .plannedAt = snapshot.at.utc,
                     .isCheckpointed = request.isCheckpointed,
                     .protocol = snapshot.groups.at(request.group).protocol},
                    request.remarks};

    Result<Partitions> partitions = partitionsInScope(request, snapshot, preview.remarks);
    if (!partitions)
        return partitions.failure();
    const Result<Given> given = target.mode == ResetTarget::OtherGroup
                                    ? offsetsOfOtherGroup(request, inspector, stop)
                                    : request.given;
    if (!given)
        return given.failure();
    if (target.mode >= ResetTarget::PastPosition)
        partitions = narrowTo(*given, request, *partitions, preview.remarks);
    if (partitions->empty())
        return Failure{
            Tr::tr("There is nothing to reset: no partition is in the scope and has a target.")};
    if (std::ssize(*partitions) > maxResetPartitions)
        return Failure{
            Tr::tr("One reset takes at most %1 partitions.").arg(formatExact(maxResetPartitions))};

    Result<std::vector<Move>> moves = readMoves(*partitions, request, snapshot);
    if (!moves)
        return moves.failure();
    if (target.mode == ResetTarget::Time) {
        const Result<std::vector<Notice>> cautions =
            aimAtTime(*moves, target.time, snapshot, inspector, request.readsRecords, stop);
        if (!cautions)
            return cautions.failure();
        std::ranges::copy(*cautions, std::back_inserter(preview.remarks));
    }
    for (Move &move : *moves) {
        if (const Result<> aimed = aim(move, target, *given); !aimed)
            return aimed.failure();
        settleTarget(move, request);
        preview.plan.topicIds[move.id.topic] = snapshot.topics.at(move.id.topic).id;
    }
    for (const auto &[topic, id] : preview.plan.topicIds) {
        const auto run = std::ranges::equal_range(*partitions, topic, {}, &TopicPartition::topic);
        if (run.size() == snapshot.topics.at(topic).partitions.size())
            preview.plan.wholeTopics.insert(topic);
    }
    if (std::ranges::none_of(*moves, &Move::isWritten))
        return Failure{
            preview.plan.isSplit()
                ? Tr::tr("There is no backlog to hand over.")
                : Tr::tr("There is nothing to rewind: no commit lies beyond its target.")};
    preview.plan.moves = std::move(*moves);
    const auto hasMovedSince = [&request](const Move &move) {
        return request.leftAt.contains(move.id) && request.leftAt.at(move.id) != move.from.offset;
    };
    if (const Partitions moved = preview.plan.partitionsWhere(hasMovedSince); !moved.empty()) {
        preview.remarks.push_back(
            {Severity::Warning,
             Tr::tr("The commits on %1 have moved since change %2.")
                 .arg(namesOf(moved), target.source),
             Tr::tr("This also overrides what consumers or later changes have done.")});
    }
    const std::set<QString> topics = preview.plan.topics();
    const MissingRights missing =
        inspector.missingRights(request.group, *snapshot.groups.at(request.group).coordinator,
                                {topics.begin(), topics.end()}, stop);
    if (const std::optional<Notice> caution = cautionOnRights(preview.plan, missing))
        preview.remarks.push_back(*caution);
    return preview;
}

void findLandings(ResetPlan &plan, ClusterInspector &inspector, const std::stop_token &stop)
{
    std::vector<Move *> moves;
    std::vector<RecordQuery> queries;
    for (Move &move : plan.moves) {
        if (!move.landing && move.isWritten() && move.to.offset >= move.start
            && move.to.offset < move.end) {
            moves.push_back(&move);
            queries.push_back({move.id, *move.to.offset});
        }
    }
    qint64 byteBudget = 16'000'000;
    if (queries.empty())
        return;
    for (size_t i = 0; const RecordsReply &reply : inspector.peek(queries, byteBudget, stop)) {
        if (!reply.records.empty())
            moves[i]->landing = reply.records.front().timestamp;
        ++i;
    }
}

} // namespace lagwarden
