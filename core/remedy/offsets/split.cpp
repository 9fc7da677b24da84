// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/split.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/writepath.h"
#include "core/remedy/offsets/offsetchange.h"

namespace lagwarden {
namespace {

/// Gives the coordinator of a group that does not exist yet, or is left with nothing.
Result<int> vacantGroup(const QString &catchUp, const QString &group, ClusterInspector &inspector,
                        const std::stop_token &stop)
{
    if (const Result<> named = checkGroupName(catchUp); !named)
        return named.failure();
    if (catchUp == group)
        return Failure{Tr::tr("The catch-up group needs a name of its own.")};
    const Snapshot now = inspector.examine(catchUp, {}, stop);
    const Result<> readable = checkGroupReadable(now, catchUp);
    if (now.failure || (!readable && now.groups.at(catchUp).fault != Fault::NotFound))
        return readable.failure();
    const Group &seen = now.groups.at(catchUp);
    if (readable
        && (seen.state != GroupState::Empty || !seen.commits.empty()
            || seen.protocol == GroupProtocol::Share))
        return Failure{Tr::tr("There is a group \"%1\" already.").arg(printable(catchUp)),
                       Tr::tr("Choose another name: its offsets would be overwritten.")};
    if (!seen.coordinator)
        return Failure{Tr::tr("No broker answers for group %1.").arg(printable(catchUp))};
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
        Tr::tr("There are records but no commit on %1, so neither group is sure to read them.")
            .arg(namesOf(uncommitted)),
        Tr::tr("First reset the group there, to where it should begin.")};
}

/// Where nothing is handed over it gets a commit too, or its auto.offset.reset would decide.
qint64 catchUpStart(const Move &move)
{
    return move.isWritten() ? std::max(move.start, *move.from.offset) : move.end;
}

struct CatchUpGroup final : Prerequisite
{
    Result<Preview> plan(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                         const std::stop_token &stop) const override;
    Guard check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) const override;
    Result<> make(const ResetPlan &plan, const WriteJob &job) const override;
    void withdraw(const ResetPlan &plan, const WriteJob &job) const override;
};

Result<ChangeRequest> requestSplit(const Arguments &arguments, const Profile &)
{
    const QString group = arguments.text(u"group"_s);
    const QString catchUp = arguments.text(u"new-group"_s, group + u"-backlog"_s);
    if (const Result<> named = checkGroupName(catchUp); !named)
        return named.failure();
    return requestFor({.group = group, .target = {.mode = ResetTarget::Split, .source = catchUp}},
                      &catchUpGroup());
}

} // namespace

const Prerequisite &catchUpGroup()
{
    static const CatchUpGroup prerequisite;
    return prerequisite;
}

Remedy splitRemedy()
{
    return {
        .code = u"split"_s,
        .name = Tr::tr("Split off the backlog"),
        .description = u"give a new group the backlog, and move the group to live records."_s,
        .menuKey = Qt::Key_L,
        .parameters = {{u"group"_s, Parameter::Group, Tr::tr("Group")},
                       Parameter::option(
                           u"new-group"_s,
                           u"The catch-up group. By default the group's name and -backlog"_s,
                           u"NAME"_s)},
        .stopsConsumers = true,
        .isTemporary = true,
        .followUpRemedy = u"reset"_s,
        .request = requestSplit,
        .load =
            [](const QJsonObject &json, const QString &origin) {
                return OffsetChange::load(json, origin, &catchUpGroup());
            },
        // Only a partition that was written proves that the catch-up group is there.
        .mayFinish = [](const AuditEntry &entry) { return entry.outcome() == Outcome::Partial; }};
}

/// Every topic of the group is taken whole, as the catch-up group runs the same consumer.
Result<Preview> CatchUpGroup::plan(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                                   const std::stop_token &stop) const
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
                           Tr::tr("A catch-up group would not share its state.")};
        request.scope.topics[topic] = {};
    }
    const Result<int> coordinator =
        vacantGroup(request.target.source, request.group, path.inspector(), stop);
    if (!coordinator)
        return coordinator.failure();
    Result<Preview> preview = planReset(request, snapshot, path.inspector(), stop);
    if (const Result<> committed = preview ? checkCommitted(preview->plan) : Result<>(); !committed)
        return committed.failure();
    return preview;
}

Guard CatchUpGroup::check(const ResetPlan &plan, WritePath &path, const std::stop_token &stop) const
{
    const Guard guard{u"lane"_s, Tr::tr("Catch-up group is new")};
    const Result<int> coordinator =
        vacantGroup(plan.target.source, plan.group, path.inspector(), stop);
    if (!coordinator)
        return guard.with(Guard::Fail, coordinator.failure().text());
    if (const Result<> committed = checkCommitted(plan); !committed)
        return guard.with(Guard::Fail, committed.failure().text());

    return guard.with(Guard::Pass, shortened(plan.target.source, 120));
}

Result<> CatchUpGroup::make(const ResetPlan &plan, const WriteJob &job) const
{
    const Result<int> coordinator =
        vacantGroup(plan.target.source, plan.group, job.path.inspector(), {});
    if (!coordinator)
        return coordinator.failure();
    std::map<TopicPartition, Commit> starts;
    for (const Move &move : plan.moves)
        starts[move.id] = {catchUpStart(move)};
    const QString &catchUp = plan.target.source;
    const auto replies =
        job.writer.writeCommits(job.permit, catchUp, {.coordinator = *coordinator}, starts);
    const Snapshot after = job.path.inspector().examine(catchUp, plan.topics(), {});
    for (const auto &[id, commit] : starts) {
        const std::optional<Commit> now = readableCommit(after, catchUp, id);
        if (!now || now->offset != commit.offset) {
            const QString cause = replies.contains(id) ? replies.at(id).cause : QString();
            return Failure{Tr::tr("the catch-up group could not be made: %1")
                               .arg(cause.isEmpty() ? Tr::tr("it was not read back") : cause)};
        }
    }
    return {};
}

/// It deletes only commits that are still as make() wrote them: the name may have been taken since.
void CatchUpGroup::withdraw(const ResetPlan &plan, const WriteJob &job) const
{
    const QString &catchUp = plan.target.source;
    const Snapshot now = job.path.inspector().examine(catchUp, plan.topics(), {});
    std::map<TopicPartition, Commit> deletions;
    for (const Move &move : plan.moves) {
        if (readableCommit(now, catchUp, move.id).value_or(Commit()).offset == catchUpStart(move))
            deletions[move.id] = {};
    }
    if (!deletions.empty() && now.groups.at(catchUp).coordinator)
        job.writer.writeCommits(job.permit, catchUp, now.groups.at(catchUp), deletions);
}

CatchUpProgress progressOf(const ResetPlan &split, const GroupLag *catchUp)
{
    CatchUpProgress progress{.handedOver = split.skips().records};
    if (!catchUp || catchUp->fault != Fault::None)
        return progress;
    double longest = 0;
    for (const Move &move : split.moves) {
        const auto row =
            std::ranges::lower_bound(catchUp->partitions, move.id, std::less(), &PartitionLag::id);
        if (row == catchUp->partitions.end() || row->id != move.id || !row->committed)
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
    progress.isRunning = !catchUp->members.empty() || catchUp->committing;
    progress.state = progress.left == 0   ? CatchUpProgress::Done
                     : progress.isRunning ? CatchUpProgress::Reading
                                          : CatchUpProgress::NotStarted;
    if (progress.state == CatchUpProgress::Reading && std::isfinite(longest))
        progress.timeLeft = fromSeconds(longest);
    return progress;
}

Notice noticeOn(const ResetPlan &split, const CatchUpProgress &progress)
{
    const QString catchUp = shortened(split.target.source, 80);
    const QString left = Tr::tr("%1 of %2 old records are left.")
                             .arg(formatExact(progress.left), formatExact(progress.handedOver));
    Notice notice;
    switch (progress.state) {
    case CatchUpProgress::Unreadable:
        return {Severity::Unknown, Tr::tr("The catch-up group, %1, cannot be read.").arg(catchUp),
                Tr::tr("It is not known whether the old records of %1 have been processed.")
                    .arg(shortened(split.group, 80))};
    case CatchUpProgress::NotStarted:
        notice = {Severity::Warning,
                  Tr::tr("Start the catch-up group: a copy of the consumer with group.id %1 and "
                         "auto.offset.reset earliest.")
                      .arg(catchUp),
                  left};
        break;
    case CatchUpProgress::Reading:
        notice = {Severity::Normal,
                  Tr::tr("The catch-up group, %1, is reading. Leave it running.").arg(catchUp),
                  progress.timeLeft
                      ? Tr::tr("%1 About %2 to go.").arg(left, formatDuration(*progress.timeLeft))
                      : left};
        break;
    case CatchUpProgress::Done:
        notice = {
            Severity::Warning,
            (progress.isRunning
                 ? Tr::tr("Stop the catch-up group, %1, now: it has reached the split point.")
                 : Tr::tr("The catch-up group, %1, is done and stopped. Its group can be deleted."))
                .arg(catchUp),
            Tr::tr("Records that it read past that point, which both groups have processed: %1.")
                .arg(recordCountText(progress.beyond))};
    }
    if (progress.isInDoubt)
        notice.next += u' '
                       + Tr::tr("Retention has reached the old range: check in its log that "
                                "it never reset its offsets.");
    if (progress.lost > 0) {
        notice.severity = Severity::Critical;
        notice.next +=
            u' ' + Tr::tr("Retention has deleted %1 unread.").arg(recordCountText(progress.lost));
    }
    return notice;
}

} // namespace lagwarden
