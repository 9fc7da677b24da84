// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/session/openchanges.h"

#include "core/base/text.h"
#include "core/change/ending.h"
#include "core/change/readings.h"
#include "core/remedy/scaling/arming.h"
#include "core/remedy/scaling/stopstart.h"
#include "core/remedy/session/remedies.h"

#include <QLockFile>

namespace lagwarden {
namespace {

Result<> settleWrite(const AuditEntry &entry, WritePath &path, const std::stop_token &stop)
{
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
    return entry.isUnsettled() || isArmed(entry) || leftConsumersStopped(entry);
}

Result<> settleOpenChanges(WritePath &path, const QString &clusterId, const std::stop_token &stop)
{
    const Result<std::vector<AuditEntry>> entries = path.audit().entries();
    if (!entries)
        return entries.failure();
    Result<> outcome;
    for (const AuditEntry &entry : *entries) {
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
