// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/readback.h"

#include "core/base/text.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

const QStringList fateCodes{u"written"_s, u"not-written"_s, u"unknown"_s, u"changed"_s};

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
    if (states.contains(Fate::Unknown))
        return Outcome::Unknown;
    if (states.contains(Fate::Changed))
        return whenChanged;
    if (!states.contains(Fate::NotWritten))
        return Outcome::Applied;
    return states.contains(Fate::Written) ? Outcome::Partial : Outcome::NotApplied;
}

} // namespace

QString codeOf(Fate::State state)
{
    return fateCodes.at(state);
}

QString wordFor(const Fate &fate)
{
    const std::array words{Tr::tr("written"), Tr::tr("not written"), Tr::tr("unknown"),
                           Tr::tr("changed since")};
    return fate.cause.isEmpty() ? words.at(fate.state)
                                : words.at(fate.state) + u": "_s + fate.cause;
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
            fate.cause = Tr::tr("accepted, but it could not be read back");
        if (sent != replies.end() || fate.state != Fate::Written)
            states.insert(fate.state);
    }
    return eventOf(outcomeOf(states, states.contains(Fate::NotWritten) ? Outcome::Partial
                                                                       : Outcome::Overwritten),
                   fates);
}

std::optional<AuditEvent> judgeInterrupted(const ResetPlan &plan, const Snapshot &later)
{
    if (later.clusterId != plan.clusterId)
        return std::nullopt;
    Fates fates;
    std::set<Fate::State> states;
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const auto topic = later.topics.find(move.id.topic);
        const bool isGone = !later.failure && topic != later.topics.end()
                            && (topic->second.fault == Fault::NotFound
                                || (topic->second.fault == Fault::None
                                    && topic->second.id != plan.topicIds.at(topic->first)));
        const std::optional<Commit> now = isGone ? Commit() : commitNow(plan, move, later);
        if (!now)
            return std::nullopt;
        const Fate::State state = isGone                          ? Fate::Changed
                                  : isSameCommit(*now, move.to)   ? Fate::Written
                                  : isSameCommit(*now, move.from) ? Fate::NotWritten
                                                                  : Fate::Changed;
        fates[move.id] = {state, now->offset};
        if (!isSameCommit(move.from, move.to)) // Such a one tells nothing either way.
            states.insert(state);
    }
    AuditEvent event = eventOf(outcomeOf(states, Outcome::Unknown), fates);
    event.recovered = true;
    return event;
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
