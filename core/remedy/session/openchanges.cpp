// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/openchanges.h"

#include "core/base/text.h"
#include "core/change/ending.h"
#include "core/change/readings.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/scaling/autoscale.h"
#include "core/remedy/scaling/stopstart.h"
#include "core/remedy/session/remedies.h"

#include <QLockFile>

namespace lagwarden {
namespace {

/// The outcome of a colleague's change is most likely still on its way through the folder.
bool mayStillBeWritten(const AuditEntry &entry, WritePath &path)
{
    TeamStore &store = path.team().store();
    store.refresh();
    return std::chrono::abs(Instant::now().utc - entry.at) < 1min
           || std::ranges::any_of(
               claimsIn(store.states()),
               [&entry](const Claim &claim) {
                   return !claim.isOwn && claim.isWriting
                          && claim.isOn(entry.clusterId, entry.subject);
               });
}

bool isLongOverdue(const AuditEntry &arming)
{
    const Result<ChangePtr> plan = RemedyPlan::load<AutoScalePlan>(arming.plan, arming.id);
    return plan
           && Instant::now().utc
                  > arming.at + static_cast<const AutoScalePlan &>(**plan).armedFor + 10min;
}

Result<> settleWrite(const AuditEntry &entry, WritePath &path, const std::stop_token &stop)
{
    if (!entry.isOwn && mayStillBeWritten(entry, path))
        return {};
    // Let go at once: a new change to the group must not be refused because of this reading.
    if (!WritePath::lock(entry.clusterId, entry.subject))
        return {};
    const Result<ChangePtr> change = changeFromJson(entry.plan, Tr::tr("Change %1").arg(entry.id));
    if (!change)
        return change.failure();
    std::optional<AuditEvent> event = (*change)->judge(entry, path, stop);
    if (!event)
        return {};
    event->recovered = true;
    // Its writer, or another process, may have logged the outcome meanwhile.
    const Result<AuditEntry> latest = path.audit().find(entry.id);
    if (!latest)
        return latest.failure();
    return latest->isUnsettled() ? path.audit().append(entry.id, *event) : Result<>();
}

Result<> endIfRestarted(const AuditEntry &entry, WritePath &path, const std::stop_token &stop)
{
    if (!wereRestartedByHand(entry, 1)) // No number of members would tell yet.
        return {};
    const Snapshot now = path.inspector().examine(entry.subject, {}, stop);
    const Result<int> members = memberCount(entry.subject, now);
    if (!members || now.clusterId != entry.clusterId
        || !wereRestartedByHand(entry, size_t(*members)) || mayOwnerBeStopped(entry, path, stop))
        return {};
    return path.audit().append(entry.id, endingEvent(Ending::Restarted));
}

} // namespace

bool needsSettling(const AuditEntry &entry)
{
    // Only its own computer knows whether auto-scaling still runs, or has a replay's records.
    if (!entry.isOwn && (isArmed(entry) || entry.kind == u"replay"))
        return isArmed(entry) && isLongOverdue(entry);
    return entry.isUnsettled() || isArmed(entry) || leftConsumersStopped(entry);
}

Result<> settleOpenChanges(WritePath &path, const QString &clusterId, const std::stop_token &stop)
{
    const Result<std::vector<AuditEntry>> entries = path.audit().entries();
    if (!entries)
        return entries.failure();
    Result<> outcome;
    for (const AuditEntry &entry : *entries) {
        if (!needsSettling(entry))
            continue;
        const bool isHere = path.isHere(entry, clusterId);
        const Result<> settled = isArmed(entry)                ? endIfAbandoned(entry, path)
                                 : !isHere                     ? Result<>()
                                 : entry.isUnsettled()         ? settleWrite(entry, path, stop)
                                 : leftConsumersStopped(entry) ? endIfRestarted(entry, path, stop)
                                                               : Result<>();
        if (!settled)
            outcome = settled;
    }
    return outcome;
}

} // namespace lagwarden
