// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/lanes.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/resetwording.h"

namespace lagwarden {
namespace {

/// Gives the coordinator of a group that does not exist yet, or is left with nothing.
Result<int> vacantLane(const QString &lane, const QString &group, ClusterInspector &inspector,
                       const std::stop_token &stop)
{
    if (const Result<> named = checkGroupName(lane); !named)
        return named.failure();
    if (lane == group)
        return Failure{Tr::tr("The second lane needs a name of its own.")};
    const Snapshot now = inspector.examine(lane, {}, stop);
    const Result<> readable = checkGroupReadable(now, lane);
    if (now.failure || (!readable && now.groups.at(lane).fault != Fault::NotFound))
        return readable.failure();
    const Group &seen = now.groups.at(lane);
    if (readable
        && (seen.state != GroupState::Empty || !seen.commits.empty()
            || seen.protocol == GroupProtocol::Share))
        return Failure{Tr::tr("There is a group \"%1\" already.").arg(printable(lane)),
                       Tr::tr("Choose another name: its offsets would be overwritten.")};
    if (!seen.coordinator)
        return Failure{Tr::tr("No broker answers for group %1.").arg(printable(lane))};
    return *seen.coordinator;
}

/// Without a commit, nobody can say which of a partition's records are still to be read.
Result<> checkCommitted(const ResetPlan &plan)
{
    const auto uncommitted = plan.partitionsWhere(
        [](const Move &move) { return !move.from.offset && move.start < move.end; });
    if (uncommitted.empty())
        return {};
    return Failure{
        Tr::tr("There are records but no commit on %1, so neither lane is sure to read them.")
            .arg(namesOf(uncommitted)),
        Tr::tr("First reset the group there, to where it should begin.")};
}

} // namespace

Result<Preview> planSplit(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                          const std::stop_token &stop)
{
    if (const Result<> readable = checkGroupReadable(snapshot, request.group); !readable)
        return readable.failure();
    const GroupProtocol protocol = snapshot.groups.at(request.group).protocol;
    if (protocol == GroupProtocol::Share)
        return Failure{Tr::tr("A share group is not split."),
                       Tr::tr("Add members instead: it can have more of them than partitions.")};
    request.scope = {};
    for (const QString &topic : snapshot.groups.at(request.group).topics()) {
        if (protocol == GroupProtocol::Streams || isStreamsInternal(request.group, topic))
            return Failure{Tr::tr("A Kafka Streams application cannot be split."),
                           Tr::tr("A second lane would not share its state.")};
        request.scope.topics[topic] = {};
    }
    const Result<int> coordinator =
        vacantLane(request.target.source, request.group, path.inspector(), stop);
    if (!coordinator)
        return coordinator.failure();
    Result<Preview> preview = planReset(request, snapshot, path.inspector(), stop);
    if (const Result<> committed = preview ? checkCommitted(preview->plan) : Result<>(); !committed)
        return committed.failure();
    return preview;
}

Guard SecondLane::check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop)
{
    const Guard guard{u"lane"_s, Tr::tr("Second lane is new")};
    const Result<int> coordinator =
        vacantLane(plan.target.source, plan.group, path.inspector(), stop);
    if (!coordinator)
        return guard.with(Guard::Fail, coordinator.failure().text());
    if (const Result<> committed = checkCommitted(plan); !committed)
        return guard.with(Guard::Fail, committed.failure().text());
    m_coordinator = *coordinator;
    return guard.with(Guard::Pass, shortened(plan.target.source, 120));
}

Result<> SecondLane::make(const ResetPlan &plan, const WriteJob &job)
{
    // Where nothing is handed over it gets a commit too, or its auto.offset.reset would decide.
    for (const Move &move : plan.moves)
        m_written[move.id] = {move.isWritten() ? std::max(move.start, *move.from.offset)
                                               : move.end};
    const QString &lane = plan.target.source;
    const auto replies =
        job.writer.writeCommits(job.permit, lane, {.coordinator = m_coordinator}, m_written);
    const Snapshot after = job.path.inspector().examine(lane, plan.topics(), {});
    for (const auto &[id, commit] : m_written) {
        const std::optional<Commit> now = readableCommit(after, lane, id);
        if (!now || now->offset != commit.offset) {
            const QString cause = replies.contains(id) ? replies.at(id).cause : QString();
            return Failure{Tr::tr("the second lane could not be made: %1")
                               .arg(cause.isEmpty() ? Tr::tr("it was not read back") : cause)};
        }
    }
    return {};
}

void SecondLane::withdraw(const ResetPlan &plan, const WriteJob &job)
{
    for (auto &[id, commit] : m_written)
        commit = {};
    job.writer.writeCommits(job.permit, plan.target.source, {.coordinator = m_coordinator},
                            m_written);
}

LaneProgress progressOf(const ResetPlan &split, const GroupLag *lane)
{
    LaneProgress progress{.handedOver = split.skips().records};
    if (!lane || lane->fault != Fault::None)
        return progress;
    double longest = 0;
    for (const Move &move : split.moves) {
        const auto row =
            std::ranges::lower_bound(lane->partitions, move.id, std::less(), &PartitionLag::id);
        if (row == lane->partitions.end() || row->id != move.id || !row->committed)
            return {.handedOver = progress.handedOver};
        const qint64 point = move.isWritten() ? *move.to.offset : move.end;
        progress.beyond += std::max<qint64>(0, *row->committed - point);
        if (const qint64 first = std::max(move.start, move.from.offset.value_or(0));
            move.isWritten() && *row->committed > first && row->start > first)
            progress.isInDoubt = true;
        // A consumer's commit may rest just before a transaction's marker.
        if (*row->committed >= point || row->status == PartitionStatus::MarkersOnly)
            continue;
        const qint64 next = std::clamp(row->start.value_or(0), *row->committed, point);
        progress.lost += next - *row->committed;
        progress.left += point - next;
        longest = std::max(longest, double(point - next) / row->out.perSecond.value_or(0));
    }
    progress.isRunning = !lane->members.empty() || lane->committing;
    progress.state = progress.left == 0   ? LaneProgress::Done
                     : progress.isRunning ? LaneProgress::Reading
                                          : LaneProgress::NotStarted;
    if (progress.state == LaneProgress::Reading && std::isfinite(longest))
        progress.timeLeft = fromSeconds(longest);
    return progress;
}

Notice noticeOn(const ResetPlan &split, const LaneProgress &progress)
{
    const QString lane = shortened(split.target.source, 80);
    const QString left = Tr::tr("%1 of %2 old records are left.")
                             .arg(formatExact(progress.left), formatExact(progress.handedOver));
    Notice notice;
    switch (progress.state) {
    case LaneProgress::Unreadable:
        return {Severity::Unknown, Tr::tr("The second lane, %1, cannot be read.").arg(lane),
                Tr::tr("It is not known whether the old records of %1 have been processed.")
                    .arg(shortened(split.group, 80))};
    case LaneProgress::NotStarted:
        notice = {Severity::Warning,
                  Tr::tr("Start the second lane: a copy of the consumer with group.id %1 and "
                         "auto.offset.reset earliest.")
                      .arg(lane),
                  left};
        break;
    case LaneProgress::Reading:
        notice = {Severity::Normal,
                  Tr::tr("The second lane, %1, is reading. Leave it running.").arg(lane),
                  progress.timeLeft
                      ? Tr::tr("%1 About %2 to go.").arg(left, formatDuration(*progress.timeLeft))
                      : left};
        break;
    case LaneProgress::Done:
        notice = {
            Severity::Warning,
            (progress.isRunning
                 ? Tr::tr("Stop the second lane, %1, now: it has reached the split point.")
                 : Tr::tr("The second lane, %1, is done and stopped. Its group can be deleted."))
                .arg(lane),
            Tr::tr("Read past that point, and so by both lanes: %1.")
                .arg(recordCountText(progress.beyond))};
    }
    if (progress.isInDoubt)
        notice.next += u' '
                       + Tr::tr("Retention has reached the old range: check in the lane's log that "
                                "it never reset its offsets.");
    if (progress.lost > 0) {
        notice.severity = Severity::Critical;
        notice.next +=
            u' ' + Tr::tr("Retention has deleted %1 unread.").arg(recordCountText(progress.lost));
    }
    return notice;
}

} // namespace lagwarden
