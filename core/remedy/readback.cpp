// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/readback.h"

#include "core/base/text.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

const QStringList fateCodes{u"written"_s, u"not-written"_s, u"unknown"_s, u"changed"_s,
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

Outcome outcomeOf(const std::set<Fate::State> &states, Outcome whenChanged)
{
    if (states.contains(Fate::Unknown) || states.contains(Fate::Accepted))
        return Outcome::Unknown;
    if (states.contains(Fate::Changed))
        return whenChanged;
    if (!states.contains(Fate::NotWritten))
        return Outcome::Applied;
    return states.contains(Fate::Written) ? Outcome::Partial : Outcome::NotApplied;
}

Outcome outcomeSeen(const std::set<Fate::State> &states)
{
    return outcomeOf(states,
                     states.contains(Fate::NotWritten) ? Outcome::Partial : Outcome::Overwritten);
}

AuditEvent eventOf(Outcome outcome, const Fates &fates)
{
    QJsonArray rows;
    for (const auto &[id, fate] : fates) {
        rows.append(QJsonObject{{u"topic"_s, id.topic},
                                {u"partition"_s, id.partition},
                                {u"result"_s, codeOf(fate.state)},
                                {u"now"_s, fate.now ? QJsonValue(*fate.now) : QJsonValue()},
                                {u"cause"_s, fate.cause}});
    }
    return {outcome, {{u"partitions"_s, rows}}};
}

/// Consumers only go forward, so they can pass for a skip that landed or a rewind that did not.
Fate::State stateByComparing(const Move &move, const Commit &now, bool hasConsumers)
{
    if (now == move.to
        && (!hasConsumers || move.direction == Direction::Replay || move.from == move.to))
        return Fate::Written;
    if (now == move.from && (!hasConsumers || move.direction != Direction::Replay))
        return Fate::NotWritten;
    return Fate::Changed;
}

} // namespace

QString codeOf(Fate::State state)
{
    return fateCodes.at(state);
}

QString wordFor(const Fate &fate)
{
    const std::array words{Tr::tr("written"), Tr::tr("not written"), Tr::tr("unknown"),
                           Tr::tr("changed since"), Tr::tr("accepted, but not read back")};
    return fate.cause.isEmpty() ? words.at(fate.state)
                                : words.at(fate.state) + Tr::tr(": ") + fate.cause;
}

AuditEvent judgeWrite(const ResetPlan &plan, const std::map<TopicPartition, WriteReply> &replies,
                      const Snapshot &after)
{
    Fates fates;
    std::set<Fate::State> states;
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const auto sent = replies.find(move.id);
        const WriteReply reply =
            sent == replies.end() ? WriteReply{WriteReply::Stored} : sent->second;
        const std::optional<Commit> now = commitNow(plan, move, after);
        Fate &fate =
            fates[move.id] = {Fate::Unknown, now ? now->offset : std::nullopt, reply.cause};
        if (reply.answer == WriteReply::Refused)
            fate.state = Fate::NotWritten;
        else if (now && isSameCommit(*now, move.to))
            fate = {Fate::Written, now->offset};
        else if (now && reply.answer == WriteReply::Stored)
            fate.state = Fate::Changed;
        else if (reply.answer == WriteReply::Stored)
            fate.state = Fate::Accepted;
        if (sent != replies.end() || fate.state != Fate::Written)
            states.insert(fate.state);
    }
    return eventOf(outcomeSeen(states), fates);
}

std::optional<AuditEvent> judgeInterrupted(const ResetPlan &plan, Fates fates,
                                           const Snapshot &later)
{
    if (later.clusterId != plan.clusterId || later.failure)
        return std::nullopt;
    const Group &group = later.groups.at(plan.group);
    const bool hasConsumers =
        group.fault != Fault::NotFound && (!group.members || !group.members->empty());
    std::set<Fate::State> states;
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
        Fate &fate = fates[move.id];
        if (fate.state == Fate::Accepted)
            fate = {Fate::Written, now->offset};
        else if (fate.state == Fate::Unknown)
            fate = {isGone ? Fate::Changed : stateByComparing(move, *now, hasConsumers),
                    now->offset};
        if (move.from != move.to) // Such a one tells nothing either way.
            states.insert(fate.state);
    }
    AuditEvent event = eventOf(outcomeOf(states, Outcome::Unknown), fates);
    event.recovered = true;
    return event;
}

AuditEvent judgeFates(const Fates &fates)
{
    std::set<Fate::State> states;
    for (const auto &[id, fate] : fates)
        states.insert(fate.state);
    return eventOf(outcomeSeen(states), fates);
}

Fates fatesOf(const AuditEntry &entry)
{
    Fates fates;
    const QJsonArray rows =
        entry.result() ? entry.result()->detail[u"partitions"].toArray() : QJsonArray();
    for (const QJsonValueConstRef &value : rows) {
        const QJsonObject row = value.toObject();
        const qsizetype state = fateCodes.indexOf(row[u"result"].toString());
        fates[{row[u"topic"].toString(), row[u"partition"].toInt()}] = {
            state < 0 ? Fate::Unknown : Fate::State(state),
            row[u"now"].isDouble() ? std::optional(row[u"now"].toInteger()) : std::nullopt,
            row[u"cause"].toString()};
    }
    return fates;
}

} // namespace lagwarden
