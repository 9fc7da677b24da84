// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/resetwording.h"

#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/calc/projection.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

bool hasKnownSpeed(const GroupLag *running)
{
    return running && running->capacity.perMember && !running->members.empty()
           && running->totals.in.complete();
}

} // namespace

QString offsetText(const Commit &commit)
{
    return commit.offset ? formatExact(*commit.offset) : Tr::tr("no commit");
}

QString targetText(const ResetTarget &target)
{
    const QString source = printable(target.source).left(120);
    switch (target.mode) {
    case ResetTarget::Earliest:
        return Tr::tr("the earliest offset");
    case ResetTarget::Latest:
        return Tr::tr("the latest offset");
    case ResetTarget::Offset:
        return Tr::tr("offset %1").arg(formatExact(target.number));
    case ResetTarget::Shift:
        return (target.number < 0 ? Tr::tr("%1 offsets back", nullptr, pluralOf(target.number))
                                  : Tr::tr("%1 offsets on", nullptr, pluralOf(target.number)))
            .arg(formatExact(target.number).remove(QRegularExpression(u"^\\D"_s)));
    case ResetTarget::Current:
        return Tr::tr("the current offsets");
    case ResetTarget::Time:
        return formatDateTime(target.time);
    case ResetTarget::Skip:
        return Tr::tr("past offset %1").arg(formatExact(target.number));
    case ResetTarget::Split:
        return Tr::tr("live records");
    case ResetTarget::PastPosition:
        return Tr::tr("where it stood at %1").arg(formatDateTime(target.time - target.time % 1s));
    case ResetTarget::File:
        return Tr::tr("the offsets in %1").arg(source);
    case ResetTarget::OtherGroup:
        return Tr::tr("the offsets of group %1").arg(source);
    case ResetTarget::Edited:
        return Tr::tr("edited offsets");
    case ResetTarget::LastCommits:
        return Tr::tr("its last commits");
    case ResetTarget::Undo:
        return Tr::tr("the offsets before change %1").arg(source);
    case ResetTarget::Finish:
        break;
    }
    return Tr::tr("the targets of change %1").arg(source);
}

QString purposeText(const ResetTarget &target)
{
    if (target.mode == ResetTarget::Skip)
        return Tr::tr("skip of the record at offset %1").arg(formatExact(target.number));
    if (target.mode == ResetTarget::Split)
        return Tr::tr("split, with %1 as the catch-up group").arg(shortened(target.source, 80));
    return Tr::tr("reset to %1").arg(targetText(target));
}

QString titleText(const ResetTarget &target)
{
    if (target.mode == ResetTarget::Undo)
        return Tr::tr("Undo of %1").arg(printable(target.source));
    const QString purpose = purposeText(target);
    return purpose.front().toUpper() + purpose.sliced(1);
}

QString prerequisiteText(const ResetPlan &plan)
{
    const ResetTarget &target = plan.target;
    if (plan.isSplit()) {
        return Tr::
            tr("Group %1 is made first, with the commits as they are then. Start a second copy of "
               "the consumer with that group.id. It reads the old range, up to these targets, "
               "while %2 goes on from them. Lagwarden says when to stop it.")
                .arg(shortened(target.source, 80), shortened(plan.group, 80));
    }
    if (!plan.isSkip())
        return {};
    const QString where =
        target.source.isEmpty() ? Tr::tr("on this computer")
        : target.keepsLocally
            ? Tr::tr("on this computer and in topic %1").arg(printable(target.source))
            : Tr::tr("in topic %1").arg(printable(target.source));
    return Tr::
        tr("Every record from the commit through offset %1 is copied first, %2. The offset moves "
           "only once that copy is safe. Those before the bad one may have been processed.")
            .arg(formatExact(target.number), where);
}

QString actText(const ResetPlan &plan)
{
    const qint64 skipped = plan.skips().records;
    const qint64 replayed = plan.replays().records;
    if (plan.isSkip())
        return Tr::tr("Quarantine and skip %1").arg(recordCountText(skipped));
    if (plan.isSplit())
        return Tr::tr("Hand %1 to the catch-up group").arg(recordCountText(skipped));
    if (skipped > 0 && replayed > 0)
        return Tr::tr("Skip %1 and replay %2").arg(formatExact(skipped), recordCountText(replayed));
    if (skipped > 0)
        return Tr::tr("Skip %1").arg(recordCountText(skipped));
    if (replayed > 0)
        return Tr::tr("Replay %1").arg(recordCountText(replayed));
    return Tr::tr("Write the offsets of %1")
        .arg(partitionCountText(std::ranges::count_if(plan.moves, &Move::isWritten)));
}

QString wordFor(Direction direction)
{
    switch (direction) {
    case Direction::Same:
        return Tr::tr("same");
    case Direction::Skip:
        return Tr::tr("skip");
    case Direction::Rewind:
        return Tr::tr("replay");
    case Direction::First:
        return Tr::tr("first commit");
    case Direction::Remove:
        return Tr::tr("remove");
    case Direction::LeftAlone:
        break;
    }
    return Tr::tr("left alone");
}

QString wordFor(Direction direction, const ResetPlan &plan)
{
    return plan.isSplit() && direction == Direction::Skip ? Tr::tr("hand over")
                                                          : wordFor(direction);
}

QString changeText(const Move &move)
{
    if (move.direction == Direction::Skip)
        return u'+' + formatExact(move.skipped());
    return move.direction == Direction::Rewind ? u'−' + formatExact(move.replayed()) : QString();
}

QString landingText(const Move &move, Millis plannedAt)
{
    if (move.landing) {
        return formatLocal(*move.landing, isSameDay(*move.landing, plannedAt)
                                              ? u"HH:mm:ss.zzz"_s
                                              : u"yyyy-MM-dd HH:mm:ss"_s);
    }
    return move.isWritten() && move.to.offset == move.end ? Tr::tr("next to arrive") : unknownMark;
}

QString remarkOn(const Move &move)
{
    if (move.asked)
        return Tr::tr("clamped from %1").arg(formatExact(*move.asked));
    if (move.keptOutside)
        return Tr::tr("outside the log");
    if (move.nothingThatLate)
        return Tr::tr("nothing that late");
    if (move.direction == Direction::Skip && move.from.offset < move.start)
        return Tr::tr("%1 already deleted").arg(formatExact(move.start - *move.from.offset));
    if (move.direction == Direction::Rewind && move.from.offset > move.end)
        return Tr::tr("was past the end");
    return {};
}

std::optional<Millis> catchUpTime(const ResetPlan &plan, const GroupLag &running)
{
    std::optional<Workload> workload =
        hasKnownSpeed(&running) ? Workload::of(running) : std::nullopt;
    // Consumers that keep up show only that they can read what arrives, and the rest is noise.
    if (!workload
        || (running.capacity.isLowerBound
            && workload->consumers * workload->consumerRate < 1.25 * workload->in()))
        return std::nullopt;
    for (Workload::Load &load : workload->loads) {
        const auto move = std::ranges::lower_bound(plan.moves, load.id, std::less(), &Move::id);
        if (move != plan.moves.end() && move->id == load.id && move->isWritten() && move->to.offset)
            load.backlog =
                double(std::max<qint64>(0, move->end - std::max(move->start, *move->to.offset)));
    }
    const std::optional<double> drain =
        project(*workload, {.consumers = workload->consumers}).drain;
    return drain ? std::optional(fromSeconds(*drain)) : std::nullopt;
}

QString catchUpText(const ResetPlan &plan, const GroupLag *running)
{
    if (!hasKnownSpeed(running))
        return Tr::tr("Time to catch up unknown: no consumer has been timed");
    const std::optional<Millis> time = catchUpTime(plan, *running);
    if (running->capacity.isLowerBound) {
        return time ? Tr::tr("Catches up within %1").arg(formatDuration(*time))
                    : Tr::tr("Time to catch up unknown: top speed shows only under backlog");
    }
    return time ? Tr::tr("Catches up in about %1").arg(formatDuration(*time))
                : Tr::tr("Never catches up at today's speed");
}

} // namespace lagwarden
