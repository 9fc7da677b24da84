// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resetplanfile.h"

#include "core/base/datetime.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/profile/profile.h"
#include "core/remedy/offsets/resetrequest.h"

#include <QJsonArray>

namespace lagwarden {
namespace {

constexpr int planVersion = 1;
const QString planFormat = u"lagwarden-reset-plan"_s;
const QStringList directionCodes{u"same"_s,  u"skip"_s,   u"replay"_s,
                                 u"first"_s, u"remove"_s, u"left-alone"_s};
const QStringList modeCodes{u"earliest"_s,      u"latest"_s, u"offset"_s, u"shift"_s,
                            u"current"_s,       u"time"_s,   u"skip"_s,   u"split"_s,
                            u"past-position"_s, u"file"_s,   u"group"_s,  u"edited"_s,
                            u"last-commits"_s,  u"undo"_s,   u"finish"_s};

void putCommit(QJsonObject &row, const QString &key, const Commit &commit)
{
    row[key] = orNull(commit.offset);
    if (commit.leaderEpoch >= 0)
        row[key + u"_epoch"_s] = commit.leaderEpoch;
    if (!commit.metadata.isEmpty())
        row[key + u"_metadata"_s] = QString::fromLatin1(commit.metadata.toBase64());
}

/// Null is "no commit". Anything else that is not an offset is damage, and gives nothing.
std::optional<Commit> takeCommit(const QJsonObject &row, const QString &key)
{
    if (row[key].isNull())
        return Commit();
    const qint64 offset = row[key].toInteger(-1);
    if (offset < 0)
        return std::nullopt;
    return Commit{.offset = offset,
                  .leaderEpoch = row[key + u"_epoch"_s].toInt(-1),
                  .metadata =
                      QByteArray::fromBase64(row[key + u"_metadata"_s].toString().toLatin1())};
}

QJsonObject moveJson(const Move &move, const ResetPlan &plan)
{
    QJsonObject row{
        {u"topic"_s, move.id.topic},
        {u"partition"_s, move.id.partition},
        {u"start"_s, move.start},
        {u"end"_s, move.end},
        {u"direction"_s, codeOf(move.approved)},
        {u"skipped"_s, plan.isSplit() ? 0 : move.skipped()},
        {u"replayed"_s, move.replayed()},
        {u"clamped_from"_s, orNull(move.asked)},
        {u"outside_log"_s, move.keptOutside},
        {u"nothing_that_late"_s, move.nothingThatLate},
        {u"landing_time"_s, move.landing ? spellDateTime(*move.landing) : QJsonValue()}};
    putCommit(row, u"from"_s, move.from);
    putCommit(row, u"to"_s, move.to);
    return row;
}

std::optional<Millis> timeFrom(const QJsonValue &value)
{
    const Result<Millis> time = value.isString() ? parseDateTime(value.toString()) : Failure();
    return time ? std::optional(*time) : std::nullopt;
}

std::optional<Move> moveFrom(const QJsonObject &row, const ResetPlan &plan)
{
    const std::optional<Commit> from = takeCommit(row, u"from"_s);
    const std::optional<Commit> to = takeCommit(row, u"to"_s);
    const TopicPartition id{row[u"topic"].toString(), row[u"partition"].toInt(-1)};
    const qsizetype approved = directionCodes.indexOf(row[u"direction"].toString());
    if (!from || !to || id.partition < 0 || approved < 0 || !isTopicName(id.topic)
        || !plan.topicIds.contains(id.topic)
        || (!plan.moves.empty() && !(plan.moves.back().id < id)))
        return std::nullopt;
    Move move{.id = id,
              .from = *from,
              .to = *to,
              .start = std::max<qint64>(0, row[u"start"].toInteger()),
              .end = std::max<qint64>(0, row[u"end"].toInteger()),
              .approved = Direction(approved),
              .keptOutside = row[u"outside_log"].toBool(),
              .nothingThatLate = row[u"nothing_that_late"].toBool(),
              .landing = timeFrom(row[u"landing_time"])};
    if (row[u"clamped_from"].isDouble())
        move.asked = row[u"clamped_from"].toInteger();
    move.direction = directionOf(move, plan.target);
    return move;
}

} // namespace

QString codeOf(Direction direction)
{
    return directionCodes.at(int(direction));
}

QJsonObject planJson(const ResetPlan &plan)
{
    QJsonArray rows;
    for (const Move &move : plan.moves)
        rows.append(moveJson(move, plan));
    QJsonObject topics;
    for (const auto &[name, id] : plan.topicIds)
        topics[name] = QJsonObject{{u"id"_s, id}, {u"whole"_s, plan.wholeTopics.contains(name)}};
    const ResetTarget &target = plan.target;
    const bool isTimed = target.mode == ResetTarget::Time
                         || target.mode == ResetTarget::PastPosition
                         || (plan.isSkip() && target.time > 0ms);
    return {
        {u"format"_s, planFormat},
        {u"version"_s, planVersion},
        {u"cluster_id"_s, plan.clusterId},
        {u"group"_s, plan.group},
        {u"planned_at"_s, spellDateTime(plan.plannedAt)},
        {u"target"_s, QJsonObject{{u"mode"_s, modeCodes.at(target.mode)},
                                  {u"number"_s, target.number},
                                  {u"time"_s, isTimed ? spellDateTime(target.time) : QJsonValue()},
                                  {u"source"_s, target.source},
                                  {u"rewind_only"_s, target.rewindOnly},
                                  {u"local_copy"_s, target.keepsLocally},
                                  {u"unencrypted"_s, target.isUnencrypted}}},
        {u"order_matters"_s, plan.orderMatters},
        {u"handed_over"_s, plan.isSplit() ? plan.skips().records : 0},
        {u"checkpointed"_s, plan.isCheckpointed},
        {u"skipped"_s, plan.isSplit() ? 0 : plan.skips().records},
        {u"replayed"_s, plan.replays().records},
        {u"topics"_s, topics},
        {u"partitions"_s, rows}};
}

std::optional<ResetTarget> targetFromJson(const QJsonObject &plan)
{
    const QJsonObject target = plan[u"target"].toObject();
    const qsizetype mode = modeCodes.indexOf(target[u"mode"].toString());
    if (mode < 0)
        return std::nullopt;
    return ResetTarget{ResetTarget::Mode(mode),
                       target[u"number"].toInteger(),
                       timeFrom(target[u"time"]).value_or(0ms),
                       target[u"source"].toString(),
                       target[u"rewind_only"].toBool(),
                       target[u"local_copy"].toBool(),
                       target[u"unencrypted"].toBool()};
}

Result<ResetPlan> planFromJson(const QJsonObject &json, const QString &origin)
{
    if (json[u"format"] != planFormat)
        return Failure{Tr::tr("%1 is not a saved reset plan.").arg(origin)};
    if (json[u"version"].toInt() > planVersion)
        return Failure{Tr::tr("%1 was written by a newer Lagwarden.").arg(origin),
                       Tr::tr("Upgrade to use it.")};
    const auto damaged = [&origin](const QString &part) {
        return Failure{Tr::tr("%1 is damaged, in %2.").arg(origin, part),
                       Tr::tr("Save the plan again.")};
    };

    const std::optional<ResetTarget> target = targetFromJson(json);
    const std::optional<Millis> plannedAt = timeFrom(json[u"planned_at"]);
    const QJsonArray rows = json[u"partitions"].toArray();
    if (!target || !plannedAt || !checkGroupName(json[u"group"].toString()) || rows.isEmpty()
        || rows.size() > maxResetPartitions)
        return damaged(Tr::tr("its group, time, target or list of partitions"));

    ResetPlan plan{.clusterId = json[u"cluster_id"].toString(),
                   .group = json[u"group"].toString(),
                   .target = *target,
                   .plannedAt = *plannedAt,
                   .isCheckpointed = json[u"checkpointed"].toBool(),
                   .orderMatters = json[u"order_matters"].toBool()};
    const QJsonObject topics = json[u"topics"].toObject();
    for (auto topic = topics.begin(); topic != topics.end(); ++topic) {
        if (!isTopicName(topic.key()))
            return damaged(Tr::tr("its topics"));
        plan.topicIds[topic.key()] = topic->toObject()[u"id"].toString();
        if (topic->toObject()[u"whole"].toBool())
            plan.wholeTopics.insert(topic.key());
    }
    for (const QJsonValueConstRef &row : rows) {
        const std::optional<Move> move = moveFrom(row.toObject(), plan);
        if (!move)
            return damaged(Tr::tr("entry %1 of its partitions").arg(plan.moves.size() + 1));
        plan.moves.push_back(*move);
    }
    if ((plan.isSkip()
         && (rows.size() != 1 || target->number < 0 || plan.moves.front().to.offset <= 0
             || *plan.moves.front().to.offset - 1 != target->number))
        || (plan.isSplit() && !checkGroupName(target->source)))
        return damaged(Tr::tr("its target"));
    return plan;
}

} // namespace lagwarden
