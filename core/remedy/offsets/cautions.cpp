// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/cautions.h"

#include "core/assessment/wording.h"
#include "core/base/text.h"
#include "core/remedy/offsets/groupwatch.h"

#include <QRegularExpression>

namespace lagwarden {
namespace {

bool isStreamsApplication(const ResetPlan &plan, const Group &group)
{
    const auto isInternal = [&plan](const QString &topic) {
        return isStreamsInternal(plan.group, topic);
    };
    const auto isStreamThread = [](const Member &member) {
        return member.clientId.contains("-StreamThread-"_L1);
    };
    return group.protocol == GroupProtocol::Streams
           || std::ranges::any_of(group.topics(), isInternal)
           || (group.members && std::ranges::any_of(*group.members, isStreamThread));
}

void cautionOnApplication(const ResetPlan &plan, const Group &group, std::vector<Notice> &cautions)
{
    if (plan.isCheckpointed) {
        cautions.push_back(
            {Severity::Critical,
             Tr::tr("This looks like a Flink or Spark job, so a reset is refused by default."),
             Tr::tr("Such a job restores its offsets from its own checkpoint and ignores the "
                    "group's. Go on only if it will start without that state.")});
    }
    if (plan.target.isUnencrypted)
        cautions.push_back({Severity::Warning, Tr::tr("The copies will not be encrypted."),
                            Tr::tr("No keychain can be used here to hold a key. They go into a "
                                   "file that only you can read.")});
    if (group.protocol == GroupProtocol::Share)
        cautions.push_back(
            {Severity::Warning,
             Tr::tr("A share group forgets what it has acknowledged past the new start."),
             Tr::tr("Those records are delivered again.")});
    if (isStreamsApplication(plan, group)) {
        cautions.push_back(
            {Severity::Warning,
             Tr::tr("A Kafka Streams application keeps its state through a reset."),
             Tr::tr("Replayed records are counted twice in its totals. To start it afresh, use "
                    "Apache's kafka-streams-application-reset.")});
    }
}

void cautionOnTargets(const ResetPlan &plan, const Snapshot &snapshot,
                      std::vector<Notice> &cautions)
{
    const auto add = [&](Severity severity, const QString &what, const QString &next,
                         const auto &test) {
        const auto partitions = plan.partitionsWhere(
            [&test](const Move &move) { return move.isWritten() && test(move); });
        if (!partitions.empty())
            cautions.push_back({severity, what.arg(namesOf(partitions)), next});
    };
    add(Severity::Critical, Tr::tr("Since the plan was made, %1 changed direction."),
        Tr::tr("The consumers have moved on. The table shows what the same targets would do now."),
        [](const Move &move) { return move.hasTurned(); });
    const auto isClamped = [](const Move &move) { return move.asked.has_value(); };
    if (plan.isInexact()) {
        add(Severity::Critical, Tr::tr("An exact undo is impossible on %1."),
            Tr::tr("Retention or truncation has removed the old offsets. The nearest that remain "
                   "are shown."),
            isClamped);
    } else {
        add(Severity::Warning,
            Tr::tr("The target is outside the log on %1, so the nearest offset is used."),
            Tr::tr("What was asked for lies outside it."), isClamped);
    }
    add(Severity::Warning, Tr::tr("No record is that late on %1."),
        Tr::tr("The target there is the end of the log, which skips all that is unread."),
        [](const Move &move) { return move.nothingThatLate && move.skipped() > 0; });
    add(Severity::Warning, Tr::tr("There is no commit yet on %1."),
        Tr::tr(
            "The records before the target will never be read; they are not counted as skipped."),
        [&plan](const Move &move) {
            return move.direction == Direction::First && move.to.offset > move.start
                   && plan.target.mode != ResetTarget::LastCommits;
        });
    add(Severity::Warning, Tr::tr("No valid commit will be left on %1."),
        Tr::tr("The consumers' auto.offset.reset decides where they start."),
        [](const Move &move) { return move.direction == Direction::Remove || move.keptOutside; });
    add(Severity::Warning, Tr::tr("The target lies behind an open transaction on %1."),
        Tr::tr("The transaction's earlier records are skipped even if it commits."),
        [&snapshot, &plan](const Move &move) {
            const PartitionLog *log = readableLog(snapshot, move.id);
            return !plan.isSplit() && log && log->stable && move.direction == Direction::Skip
                   && move.to.offset > log->stable->offset;
        });
    add(Severity::Normal, Tr::tr("The target is the oldest record that retention has left on %1."),
        Tr::tr("If it is deleted before the consumers start, their auto.offset.reset decides where "
               "they do."),
        [](const Move &move) {
            return move.start > 0 && move.start < move.end && move.to.offset == move.start;
        });
}

} // namespace

bool isNamedLikeCheckpointed(const QString &group)
{
    static const QRegularExpression word(u"(^|[^a-z])flink([^a-z]|$)|^spark-(kafka|executor)-"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    return group.contains(word);
}

UnjoinedCommits readUnjoinedCommits(const QString &clusterId, const QString &group, WritePath &path,
                                    const std::stop_token &stop)
{
    constexpr qint64 onePartition = 1;
    qint64 byteBudget = path.profile().readsRecords ? onePartition : 0;
    const std::optional<CommitLog> log = path.inspector().commitLog({group}, byteBudget, stop);
    if (!log || !log->groups.contains(group)) // Where commits never expire, there is no such log.
        return {.isWhole = log && !log->retention};
    UnjoinedCommits commits{log->groups.at(group).advances,
                            log->groups.at(group).isWhole || !log->retention};
    const Result<std::vector<AuditEntry>> changes = path.changesOn(clusterId);
    std::erase_if(commits.advances, [&](Millis time) {
        return changes && std::ranges::any_of(*changes, [&](const AuditEntry &entry) {
                   return entry.subject == group && std::chrono::abs(time - entry.at) < 5s;
               });
    });
    return commits;
}

Millis UnjoinedCommits::quietTime(Millis now) const
{
    // Fewer than three may be somebody's resets, hours apart, and give no interval.
    const size_t count = advances.size();
    const Millis wait = quietTimeFor(
        count < 3 ? std::nullopt
                  : std::optional(std::max(advances[count - 1] - advances[count - 2],
                                           advances[count - 2] - advances[count - 3])));
    return count > 0 && now - advances.back() < wait ? wait : 0ms;
}

std::optional<Notice> signOfCheckpoints(const UnjoinedCommits &commits)
{
    if (commits.advances.size() >= 3) // One or two may be somebody's resets.
        return Notice{Severity::Normal, Tr::tr("No consumer has ever joined this group."),
                      Tr::tr("Yet its commits have moved forward again and again, as a job's do.")};
    if (commits.isWhole)
        return std::nullopt;
    return Notice{Severity::Normal, Tr::tr("No consumer has ever joined this group."),
                  Tr::tr("Its earlier commits cannot be read, so a stopped job is not ruled out.")};
}

std::optional<Notice> cautionOnRights(const ResetPlan &plan, const MissingRights &missing)
{
    QStringList rights;
    if (missing.readGroup)
        rights << Tr::tr("Read on the group");
    if (missing.deleteGroup && plan.count(Direction::Remove) > 0)
        rights << Tr::tr("Delete on the group");
    for (const QString &topic : missing.readTopics)
        rights << Tr::tr("Read on topic %1").arg(topic);
    if (!rights.isEmpty()) {
        return Notice{
            Severity::Critical, Tr::tr("The broker says that you lack %1.").arg(listText(rights)),
            Tr::tr(
                "It will refuse those partitions. Get the rights before you stop the consumers.")};
    }
    if (missing.deleteGroup && plan.count(Direction::First) > 0)
        return Notice{Severity::Warning,
                      Tr::tr("An undo could not remove the first commits that this writes."),
                      Tr::tr("That needs Delete on the group.")};
    return std::nullopt;
}

std::vector<Notice> cautionsFor(const ResetPlan &plan, const Snapshot &snapshot,
                                std::vector<Notice> remarks)
{
    std::vector<Notice> cautions;
    if (const auto group = snapshot.groups.find(plan.group); group != snapshot.groups.end())
        cautionOnApplication(plan, group->second, cautions);
    if (plan.orderMatters) {
        cautions.push_back(
            {Severity::Critical, Tr::tr("The runbook says that order matters to this group."),
             plan.isSplit() ? Tr::tr("A key's new records will be processed before its old ones. "
                                     "Ask the owner first.")
                            : Tr::tr("A key's later records will be processed without the skipped "
                                     "ones, and a replay comes after them. Ask the owner first.")});
    }
    cautionOnTargets(plan, snapshot, cautions);
    if (plan.target.mode >= ResetTarget::PastPosition && plan.topicIds.begin()->second.isEmpty()) {
        cautions.push_back(
            {Severity::Warning, Tr::tr("This cluster gives no topic ids."),
             Tr::tr("Check yourself that no topic was recreated since these offsets were taken.")});
    }
    std::ranges::move(remarks, std::back_inserter(cautions));
    if (plan.target.mode == ResetTarget::Time && plan.replays().records > 0) {
        cautions.push_back(
            {Severity::Normal,
             Tr::tr("This target is the time when the records were written, and not when they were "
                    "read."),
             Tr::tr("If the group was already behind then, reset it to where it stood at that time "
                    "instead.")});
    }
    std::ranges::stable_sort(cautions, {}, &Notice::severity);
    return cautions;
}

} // namespace lagwarden
