// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resetplan.h"

#include "core/base/text.h"

#include <QCborArray>
#include <QCryptographicHash>
#include <QRegularExpression>

namespace lagwarden {
namespace {

ResetPlan::Tally tallyOf(const std::vector<Move> &moves, qint64 (Move::*records)() const)
{
    ResetPlan::Tally tally;
    for (const Move &move : moves) {
        tally.records += (move.*records)();
        tally.partitions += (move.*records)() > 0 ? 1 : 0;
    }
    return tally;
}

qint64 withinLog(const Move &move, const Commit &commit)
{
    return std::max(move.start, std::min(*commit.offset, move.end));
}

} // namespace

qint64 Move::skipped() const
{
    return direction == Direction::Skip ? withinLog(*this, to) - withinLog(*this, from) : 0;
}

qint64 Move::replayed() const
{
    return direction == Direction::Rewind ? withinLog(*this, from) - withinLog(*this, to) : 0;
}

Direction directionOf(const Move &move, const ResetTarget &target)
{
    const std::optional<qint64> &from = move.from.offset;
    const std::optional<qint64> &to = move.to.offset;
    if (target.mode == ResetTarget::Split)
        return from && from < to ? Direction::Skip : Direction::LeftAlone;
    if (from && to && to < from)
        return Direction::Rewind;
    if (target.rewindOnly)
        return Direction::LeftAlone;
    if (from == to)
        return Direction::Same;
    return !from ? Direction::First : !to ? Direction::Remove : Direction::Skip;
}

ResetPlan::Tally ResetPlan::skips() const
{
    return tallyOf(moves, &Move::skipped);
}

ResetPlan::Tally ResetPlan::replays() const
{
    return tallyOf(moves, &Move::replayed);
}

qsizetype ResetPlan::count(Direction direction) const
{
    return std::ranges::count(moves, direction, &Move::direction);
}

std::vector<TopicPartition>
ResetPlan::partitionsWhere(const std::function<bool(const Move &)> &test) const
{
    std::vector<TopicPartition> partitions;
    for (const Move &move : moves) {
        if (test(move))
            partitions.push_back(move.id);
    }
    return partitions;
}

std::set<QString> ResetPlan::topics() const
{
    std::set<QString> names;
    for (const auto &[name, id] : topicIds)
        names.insert(name);
    return names;
}

Offsets ResetPlan::targets() const
{
    Offsets offsets;
    for (const Move &move : moves) {
        if (move.isWritten() && move.to.offset)
            offsets.emplace_hint(offsets.end(), move.id, *move.to.offset);
    }
    return offsets;
}

bool ResetPlan::isInexact() const
{
    return target.mode == ResetTarget::Undo
           && std::ranges::any_of(moves, [](const Move &move) { return move.asked.has_value(); });
}

QByteArray ResetPlan::fingerprint() const
{
    QByteArray parts = identity();
    for (const Move &move : moves)
        parts += char(move.approved);
    return QCryptographicHash::hash(parts, QCryptographicHash::Sha256);
}

QByteArray ResetPlan::identity() const
{
    QCborArray parts{qint64(plannedAt.count()), clusterId, group};
    if (isSkip() || isSplit())
        parts.append(QCborArray{isSkip(), target.source, target.keepsLocally, target.number});
    for (const Move &move : moves) {
        parts.append(QCborArray{move.id.topic, topicIds.at(move.id.topic), move.id.partition,
                                move.to.offset.value_or(-1)});
    }
    return QCryptographicHash::hash(parts.toCborValue().toCbor(), QCryptographicHash::Sha256);
}

void ResetPlan::reread(const Snapshot &snapshot)
{
    if (snapshot.clusterId != clusterId)
        return;
    if (const auto seen = snapshot.groups.find(group); seen != snapshot.groups.end())
        protocol = seen->second.protocol;
    for (Move &move : moves) {
        const PartitionLog *log = readableLog(snapshot, move.id);
        const std::optional<Commit> commit = readableCommit(snapshot, group, move.id);
        if (!log || !commit || isRecreated(*this, move, snapshot))
            continue;
        move.from = *commit;
        move.start = log->start->offset;
        move.end = log->end->offset;
        move.direction = directionOf(move, target);
    }
}

void ResetPlan::acceptTurns()
{
    for (Move &move : moves) {
        if (move.hasTurned())
            move.approved = move.direction;
    }
}

bool isRecreated(const ResetPlan &plan, const Move &move, const Snapshot &snapshot)
{
    const Topic &topic = snapshot.topics.at(move.id.topic);
    const PartitionLog *log = readableLog(snapshot, move.id);
    return topic.fault == Fault::NotFound || topic.id != plan.topicIds.at(move.id.topic)
           || (topic.id.isEmpty() && log
               && (log->start->offset < move.start || log->end->offset < move.end));
}

bool isStreamsInternal(const QString &group, const QString &topic)
{
    static const QRegularExpression ending(
        u"-(repartition|changelog|subscription-(registration|response)(-\\d+)?-topic)$"_s,
        QRegularExpression::CaseInsensitiveOption);
    return topic.startsWith(group + u'-') && topic.contains(ending);
}

} // namespace lagwarden
