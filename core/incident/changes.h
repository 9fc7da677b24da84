// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/incident/incident.h"

/// Turns the audit log's changes into events for a timeline.
namespace lagwarden {

/// Gives one event for each of the entry's audit events. The change's offsets are left out.
Events changeEvents(const AuditEntry &entry, const QString &group);
QString changeLabel(const Event &event);
QString changeText(const Event &event);

struct ResetTally
{
    qint64 skipped = 0;
    qint64 quarantined = 0; ///< How many of the skipped records were copied first.
    qint64 replayed = 0;
    bool isExact = true; ///< False when a change was not applied in full, or was overwritten.
};

/// Adds up what one group's changes skipped and replayed during an incident.
ResetTally resetTally(const Incident &incident, const QString &group);

} // namespace lagwarden
