// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarm.h"
#include "core/change/auditentry.h"
#include "core/incident/checkliststate.h"

namespace lagwarden {

/// All that a message about an incident draws on.
struct IncidentStanding
{
    const Incident &incident;
    const ChecklistState &checklistState;
    const Assessment *latest = nullptr; ///< If it is null or stale, the text says so.
    bool isStale = false;
    Millis now{};
    std::vector<AuditEntry> changes; ///< Those that were made during the incident, oldest first.
    QStringList inForce;             ///< What someone has yet to undo, finish or replay.
    std::vector<Alarm> alarms;
};

/// Sums up an incident in a few lines, for a chat channel.
QString statusUpdate(const IncidentStanding &standing);
/// Says all that someone needs to know to take the incident over from `who`.
QString handoverNote(const IncidentStanding &standing, const QString &who);

} // namespace lagwarden
