// SPDX-License-Identifier: GPL-3.0-or-later
#include "app/cli/changes/outcomes.h"

#include "app/cli/output.h"
#include "core/base/text.h"
#include "core/remedy/auditviews.h"
#include "core/remedy/cures/inforce.h"
#include "core/remedy/recovery.h"
#include "core/remedy/scaling/autoscaler.h"

namespace lagwarden::cli {

ExitCode exitCodeOf(Outcome outcome)
{
    if (outcome == Outcome::Applied)
        return Done;
    return outcome == Outcome::NotApplied || outcome == Outcome::Refused ? Refused : Unsure;
}

void reportInterrupted(WritePath &path, const QString &clusterId)
{
    const Result<std::vector<AuditEntry>> entries = path.audit().entries();
    if (!entries)
        return; // The guard on the backup tells it, where it matters.
    for (AuditEntry entry : *entries) {
        if (entry.clusterId != clusterId)
            continue;
        if (const Result<bool> settled = entry.isUnsettled() ? settle(entry, path)
                                         : isArmed(entry)    ? endIfAbandoned(entry, path)
                                                             : false;
            !settled)
            remark(settled.failure().text());
        else if (const Result<AuditEntry> latest = *settled ? path.audit().find(entry.id) : entry)
            entry = *latest;
        if (entry.isUnfinished()) {
            remark(Tr::tr("%1 Run lagwarden-cli %2audit %3 --dismiss.")
                       .arg(unfinishedText(entry),
                            (entry.mayBeFinished() ? u"finish %1, "_s.arg(entry.id) : QString())
                                + (entry.mayBeUndone() ? u"undo %1, "_s.arg(entry.id) : QString())
                                + (entry.mayBeFinished() || entry.mayBeUndone() ? Tr::tr("or ")
                                                                                : QString()),
                            entry.id));
        }
    }
}

} // namespace lagwarden::cli
