// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/readback.h"

#include "core/base/text.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

const QStringList resultCodes{u"written"_s, u"not-written"_s, u"unknown"_s, u"changed"_s,
                              u"accepted"_s};

bool isSameCommit(const Commit &one, const Commit &other)
{
    return one.offset == other.offset && one.metadata == other.metadata;
}

std::optional<Commit> commitNow(const ResetPlan &plan, const Move &move, const Snapshot &snapshot)
{
    return snapshot.clusterId == plan.clusterId ? readableCommit(snapshot, plan.group, move.id)
                                                : std::nullopt;
}

Outcome outcomeOf(const std::set<PartitionResult::State> &states, Outcome whenChanged)
{
    if (states.contains(PartitionResult::Unknown) || states.contains(PartitionResult::Accepted))
        return Outcome::Unknown;
    if (states.contains(PartitionResult::Changed))
        return whenChanged;
    if (!states.contains(PartitionResult::NotWritten))
        return Outcome::Applied;
    return states.contains(PartitionResult::Written) ? Outcome::Partial : Outcome::NotApplied;
}

Outcome outcomeSeen(const std::set<PartitionResult::State> &states)
{
    return outcomeOf(states, states.contains(PartitionResult::NotWritten) ? Outcome::Partial
                                                                          : Outcome::Overwritten);
}

AuditEvent eventOf(Outcome outcome, const PartitionResults &results)
{
    QJsonArray rows;
    for (const auto &[id, result] : results) {
        rows.append(QJsonObject{{u"topic"_s, id.topic},
                                {u"partition"_s, id.partition},
                                {u"result"_s, codeOf(result.state)},
                                {u"now"_s, result.now ? QJsonValue(*result.now) : QJsonValue()},
                                {u"cause"_s, result.cause}});
    }
    return {outcome, {{u"partitions"_s, rows}}};
}

/// Consumers only go forward, so they can pass for a skip that landed or a rewind that did not.
PartitionResult::State stateByComparing(const Move &move, const Commit &now, bool hasConsumers)
{
    if (now == move.to
        && (!hasConsumers || move.direction == Direction::Rewind || move.from == move.to))
        return PartitionResult::Written;
    if (now == move.from && (!hasConsumers || move.direction != Direction::Rewind))
        return PartitionResult::NotWritten;
    return PartitionResult::Changed;
}

} // namespace

QString codeOf(PartitionResult::State state)
{
    return resultCodes.at(state);
}

QString wordFor(const PartitionResult &result)
{
    const std::array words{Tr::tr("written"), Tr::tr("not written"), Tr::tr("unknown"),
                           Tr::tr("changed since"), Tr::tr("accepted, but not read back")};
    return result.cause.isEmpty() ? words.at(result.state)
                                  : words.at(result.state) + Tr::tr(": ") + result.cause;
}

AuditEvent judgeWrite(const ResetPlan &plan, const std::map<TopicPartition, WriteReply> &replies,
                      const Snapshot &after)
{
    PartitionResults results;
    std::set<PartitionResult::State> states;
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const auto sent = replies.find(move.id);
        const WriteReply reply =
            sent == replies.end() ? WriteReply{WriteReply::Stored} : sent->second;
        const std::optional<Commit> now = commitNow(plan, move, after);
        PartitionResult &result = results[move.id] = {
            PartitionResult::Unknown, now ? now->offset : std::nullopt, reply.cause};
        if (reply.answer == WriteReply::Refused)
            result.state = PartitionResult::NotWritten;
        else if (now && isSameCommit(*now, move.to))
            result = {PartitionResult::Written, now->offset};
        else if (now && reply.answer == WriteReply::Stored)
            result.state = PartitionResult::Changed;
        else if (reply.answer == WriteReply::Stored)
            result.state = PartitionResult::Accepted;
        if (sent != replies.end() || result.state != PartitionResult::Written)
            states.insert(result.state);
    }
    return eventOf(outcomeSeen(states), results);
}

std::optional<AuditEvent> judgeInterrupted(const ResetPlan &plan, PartitionResults results,
                                           const Snapshot &later)
{
    if (later.clusterId != plan.clusterId || later.failure)
        return std::nullopt;
    const Group &group = later.groups.at(plan.group);
    const bool hasConsumers =
        group.fault != Fault::NotFound && (!group.members || !group.members->empty());
    std::set<PartitionResult::State> states;
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const auto topic = later.topics.find(move.id.topic);
        const bool isGone = topic != later.topics.end()
                            && (topic->second.fault == Fault::NotFound
                                || (topic->second.fault == Fault::None
                                    && topic->second.id != plan.topicIds.at(topic->first)));
        const std::optional<Commit> now = isGone ? Commit() : commitNow(plan, move, later);
        if (!now)
            return std::nullopt;
        PartitionResult &result = results[move.id];
        if (result.state == PartitionResult::Accepted)
            result = {PartitionResult::Written, now->offset};
        else if (result.state == PartitionResult::Unknown)
            result = {isGone ? PartitionResult::Changed
                             : stateByComparing(move, *now, hasConsumers),
                      now->offset};
        if (move.from != move.to) // A commit that was to stay tells nothing either way.
            states.insert(result.state);
    }
    AuditEvent event = eventOf(outcomeOf(states, Outcome::Unknown), results);
    event.recovered = true;
    return event;
}

AuditEvent judgeResults(const PartitionResults &results)
{
    std::set<PartitionResult::State> states;
    for (const auto &[id, result] : results)
        states.insert(result.state);
    return eventOf(outcomeSeen(states), results);
}

PartitionResults resultsOf(const AuditEntry &entry)
{
    PartitionResults results;
    const QJsonArray rows =
        entry.result() ? entry.result()->detail[u"partitions"].toArray() : QJsonArray();
    for (const QJsonValueConstRef &value : rows) {
        const QJsonObject row = value.toObject();
        const qsizetype state = resultCodes.indexOf(row[u"result"].toString());
        results[{row[u"topic"].toString(), row[u"partition"].toInt()}] = {
            state < 0 ? PartitionResult::Unknown : PartitionResult::State(state),
            row[u"now"].isDouble() ? std::optional(row[u"now"].toInteger()) : std::nullopt,
            row[u"cause"].toString()};
    }
    return results;
}

} // namespace lagwarden
