// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/recovery.h"

#include "core/base/text.h"
#include "core/remedy/planfile.h"
#include "core/remedy/readback.h"

#include <QLockFile>

namespace lagwarden {
namespace {

Result<ResetRequest> followUp(const AuditEntry &entry, ResetTarget::Mode mode)
{
    const Result<ResetPlan> plan = planFromJson(entry.plan, Tr::tr("Change %1").arg(entry.id));
    if (!plan)
        return plan.failure();
    const bool undoes = mode == ResetTarget::Undo;
    const Fates fates = fatesOf(entry);
    ResetRequest request{.group = plan->group,
                         .target = {.mode = mode, .source = entry.id},
                         .clusterId = plan->clusterId,
                         .topicIds = plan->topicIds,
                         .isCheckpointed = plan->isCheckpointed};
    for (const Move &move : plan->moves) {
        const Fate::State state = fates.contains(move.id) ? fates.at(move.id).state : Fate::Unknown;
        if (!move.isWritten() || state == (undoes ? Fate::NotWritten : Fate::Written))
            continue;
        request.given[move.id] = undoes ? move.from : move.to;
        if (undoes ? move.from.offset < move.start || move.from.offset > move.end
                   : move.keptOutside)
            request.keptOutside.insert(move.id);
    }
    if (request.given.empty()) {
        return Failure{
            (undoes ? Tr::tr("Change %1 wrote nothing, so there is nothing to undo.")
                    : Tr::tr("Change %1 wrote every partition, so there is nothing to finish."))
                .arg(entry.id)};
    }
    return request;
}

} // namespace

Result<ResetRequest> undoRequest(const AuditEntry &entry)
{
    return followUp(entry, ResetTarget::Undo);
}

Result<ResetRequest> finishRequest(const AuditEntry &entry)
{
    return followUp(entry, ResetTarget::Finish);
}

Result<bool> settle(const AuditEntry &entry, WritePath &path, const std::stop_token &stop)
{
    // Let go at once: a new change to the group must not be refused because of this reading.
    if (!WritePath::lock(entry.clusterId, entry.subject))
        return false;
    const Result<ResetPlan> plan = planFromJson(entry.plan, Tr::tr("Change %1").arg(entry.id));
    if (!plan)
        return plan.failure();
    const std::optional<AuditEvent> event =
        judgeInterrupted(*plan, path.inspector().examine(plan->group, plan->topics(), stop));
    if (!event)
        return false;

    // Its writer, or another process, may have logged the outcome meanwhile.
    const Result<AuditEntry> latest = path.audit().find(entry.id);
    if (!latest)
        return latest.failure();
    if (const Result<> logged =
            latest->isUnsettled() ? path.audit().append(entry.id, *event) : Result<>();
        !logged)
        return logged.failure();
    return true;
}

} // namespace lagwarden
