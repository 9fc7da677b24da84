// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/incident/incident.h"

/// Audited changes as timeline events.
namespace lagwarden {

/// One for each thing learnt of the change, without its offsets.
Events changeEvents(const AuditEntry &entry, const QString &group);
QString changeLabel(const Event &event);
QString changeText(const Event &event);

struct ResetTally
{
    qint64 skipped = 0;
    qint64 quarantined = 0; ///< Of the skipped, those of which a copy was kept.
    qint64 replayed = 0;
    bool isExact = true; ///< False when a change was not applied in full, or was overwritten.
};

/// Of one group's changes during an incident.
ResetTally resetTally(const Incident &incident, const QString &group);

} // namespace lagwarden
