// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/scaling/arming.h"

#include "core/base/home.h"
#include "core/base/text.h"
#include "core/change/ending.h"

#include <QFile>
#include <QLockFile>

namespace lagwarden {

std::unique_ptr<QLockFile> lockAutoScaling(const QString &clusterId, const QString &group)
{
    return WritePath::lock(u"auto-scaling "_s + clusterId, group);
}

bool isAutoScaling(const QString &clusterId, const QString &group)
{
    return QFile::exists(dataDirectory()) && !lockAutoScaling(clusterId, group);
}

bool isArmed(const AuditEntry &entry)
{
    return entry.kind == u"auto-scale" && entry.outcome() == Outcome::Applied && !entry.ending();
}

Result<int> switchOffAutoScaling(const QString &clusterId, const QString &group, WritePath &path)
{
    const Result<std::vector<AuditEntry>> changes = path.changesOn(clusterId);
    if (!changes)
        return changes.failure();
    int armed = 0;
    for (const AuditEntry &entry : *changes) {
        if (!isArmed(entry) || entry.subject != group)
            continue;
        if (const Result<> logged = path.audit().append(entry.id, endingEvent(Ending::ByOperator));
            !logged)
            return logged.failure();
        ++armed;
    }
    return armed;
}

Result<> endIfAbandoned(const AuditEntry &entry, WritePath &path)
{
    // Its program takes the lock just after it has logged the arming.
    if (Instant::now().utc - entry.result()->at < 5s
        || isAutoScaling(entry.clusterId, entry.subject))
        return {};
    const Result<AuditEntry> latest = path.audit().find(entry.id);
    if (!latest)
        return latest.failure();
    return isArmed(*latest) ? path.audit().append(entry.id, endingEvent(Ending::ProgramEnded))
                            : Result<>();
}

} // namespace lagwarden
