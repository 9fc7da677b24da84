// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/offsets/followup.h"

#include "core/base/text.h"
#include "core/remedy/offsets/readback.h"
#include "core/remedy/offsets/resetplanfile.h"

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

void takeTry(const ResetPlan &plan, const PartitionResults &results, bool isFirst,
             ResetRequest &request)
{
    for (const Move &move : plan.moves) {
        if (!move.isWritten())
            continue;
        const PartitionResult::State state =
            results.contains(move.id) ? results.at(move.id).state : PartitionResult::Unknown;
        request.leftAt[move.id] =
            state == PartitionResult::NotWritten ? move.from.offset : move.to.offset;
        if (request.target.mode == ResetTarget::Undo) {
            if (state != PartitionResult::NotWritten
                && request.given.try_emplace(move.id, move.from).second
                && (move.from.offset < move.start || move.from.offset > move.end))
                request.keptOutside.insert(move.id);
        } else if (state == PartitionResult::Written) {
            request.given.erase(move.id);
        } else if (isFirst) {
            request.given[move.id] = move.to;
            if (move.keptOutside)
                request.keptOutside.insert(move.id);
        }
    }
}

} // namespace

Result<ResetRequest> followUpRequest(const AuditEntry &entry, ResetTarget::Mode mode,
                                     const std::vector<AuditEntry> &log)
{
    const std::vector<const AuditEntry *> tries = triesAt(entry, log);
    const AuditEntry &first = *tries.front();
    const auto undone = std::ranges::find(log, first.follows, &AuditEntry::id);
    if (mode == ResetTarget::Undo && undone != log.end() && passesRecordsOn(*undone))
        return Failure{
            Tr::tr("Undoing change %1 would pass over records with no new copy or catch-up group.")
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
        request.remarks.push_back({Severity::Warning, Tr::tr("Stop the catch-up group too."),
                                   Tr::tr("What it has read will be processed again.")});
    for (const AuditEntry *attempt : tries) {
        const Result<ResetPlan> plan =
            planFromJson(attempt->plan, Tr::tr("Change %1").arg(attempt->id));
        if (!plan)
            return plan.failure();
        request.topicIds.insert(plan->topicIds.begin(), plan->topicIds.end());
        request.isCheckpointed = plan->isCheckpointed;
        takeTry(*plan, resultsOf(*attempt), attempt == &first, request);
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

} // namespace lagwarden
