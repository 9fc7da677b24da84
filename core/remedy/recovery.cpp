// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/recovery.h"

#include "core/base/text.h"
#include "core/remedy/cures/cure.h"
#include "core/remedy/planfile.h"
#include "core/remedy/readback.h"

#include <QLockFile>

namespace lagwarden {
namespace {

/// The change that an entry began or went on with, and each try at finishing it, oldest first.
std::vector<const AuditEntry *> triesAt(const AuditEntry &entry, const std::vector<AuditEntry> &log)
{
    const QString first = entry.finishesAnother() ? entry.follows : entry.id;
    std::vector<const AuditEntry *> tries;
    for (const AuditEntry &other : log) {
        if (other.id == first || (other.finishesAnother() && other.follows == first))
            tries.insert(tries.begin(), &other);
    }
    if (std::ranges::count(tries, entry.id, &AuditEntry::id) == 0)
        tries.push_back(&entry);
    return tries;
}

bool passesRecordsOn(const AuditEntry &entry)
{
    return entry.kind == u"skip" || entry.kind == u"split";
}

void takeTry(const ResetPlan &plan, const Fates &fates, bool isFirst, ResetRequest &request)
{
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const Fate::State state = fates.contains(move.id) ? fates.at(move.id).state : Fate::Unknown;
        request.leftAt[move.id] = state == Fate::NotWritten ? move.from.offset : move.to.offset;
        if (request.target.mode == ResetTarget::Undo) {
            if (state != Fate::NotWritten && request.given.try_emplace(move.id, move.from).second
                && (move.from.offset < move.start || move.from.offset > move.end))
                request.keptOutside.insert(move.id);
        } else if (state == Fate::Written) {
            request.given.erase(move.id);
        } else if (isFirst) {
            request.given[move.id] = move.to;
            if (move.keptOutside)
                request.keptOutside.insert(move.id);
        }
    }
}

Result<std::optional<AuditEvent>> judgeEntry(const AuditEntry &entry, WritePath &path,
                                             const std::stop_token &stop)
{
    const QString origin = Tr::tr("Change %1").arg(entry.id);
    if (entry.movesOffsets()) {
        const Result<ResetPlan> plan = planFromJson(entry.plan, origin);
        if (!plan)
            return plan.failure();
        return judgeInterrupted(*plan, fatesOf(entry),
                                path.inspector().examine(plan->group, plan->topics(), stop));
    }
    const Result<RemedyPlan> plan = remedyFromJson(entry.plan, origin);
    if (!plan)
        return plan.failure();
    std::optional<AuditEvent> event = Cure::of(plan->kind).judge(*plan, entry, path);
    if (event)
        event->recovered = true;
    return event;
}

} // namespace

Result<ResetRequest> followUpRequest(const AuditEntry &entry, ResetTarget::Mode mode,
                                     const std::vector<AuditEntry> &log)
{
    const std::vector<const AuditEntry *> tries = triesAt(entry, log);
    const AuditEntry &first = *tries.front();
    const auto undone = std::ranges::find(log, first.follows, &AuditEntry::id);
    if (mode == ResetTarget::Undo && undone != log.end() && passesRecordsOn(*undone))
        return Failure{Tr::tr("Undoing change %1 would pass over records with no new copy or lane.")
                           .arg(first.id),
                       Tr::tr("Make the skip or the split again.")};
    if (first.isUndone) {
        return Failure{Tr::tr("Change %1 has been undone already, by change %2.")
                           .arg(entry.id, first.followedBy),
                       passesRecordsOn(first)
                           ? QString()
                           : Tr::tr("To go back on that, undo %1.").arg(first.followedBy)};
    }
    if (mode == ResetTarget::Finish
        && (first.kind == u"skip"
            || (first.kind == u"split" && first.outcome() != Outcome::Partial))) {
        return Failure{Tr::tr("Change %1 cannot be finished: it is not proven that its records "
                              "were kept or handed over.")
                           .arg(first.id),
                       Tr::tr("Make the skip or the split again.")};
    }
    ResetRequest request{.group = first.subject,
                         .target = {.mode = mode, .source = first.id},
                         .clusterId = first.clusterId};
    if (mode == ResetTarget::Undo && first.kind == u"split")
        request.remarks.push_back({Severity::Warning, Tr::tr("Stop the second lane too."),
                                   Tr::tr("What it has read will be processed again.")});
    for (const AuditEntry *attempt : tries) {
        const Result<ResetPlan> plan =
            planFromJson(attempt->plan, Tr::tr("Change %1").arg(attempt->id));
        if (!plan)
            return plan.failure();
        request.topicIds.insert(plan->topicIds.begin(), plan->topicIds.end());
        request.isCheckpointed = plan->isCheckpointed;
        takeTry(*plan, fatesOf(*attempt), attempt == &first, request);
    }
    if (request.given.empty()) {
        return Failure{
            (mode == ResetTarget::Undo
                 ? Tr::tr("Change %1 wrote nothing, so there is nothing to undo.")
                 : Tr::tr(
                       "Every partition of change %1 is written, so there is nothing to finish."))
                .arg(entry.id)};
    }
    return request;
}

Result<bool> settle(const AuditEntry &entry, WritePath &path, const std::stop_token &stop)
{
    // Let go at once: a new change to the group must not be refused because of this reading.
    if (!WritePath::lock(entry.clusterId, entry.subject))
        return false;
    const Result<std::optional<AuditEvent>> event = judgeEntry(entry, path, stop);
    if (!event)
        return event.failure();
    if (!*event)
        return false;

    // Its writer, or another process, may have logged the outcome meanwhile.
    const Result<AuditEntry> latest = path.audit().find(entry.id);
    if (!latest)
        return latest.failure();
    if (const Result<> logged =
            latest->isUnsettled() ? path.audit().append(entry.id, **event) : Result<>();
        !logged)
        return logged.failure();
    return true;
}

} // namespace lagwarden
