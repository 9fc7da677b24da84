// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"

namespace lagwarden {

/// Why a temporary change is over, as the last event of its audit entry says.
enum class Ending {
    ByOperator,
    Expired,
    Stale,
    NoGain,
    Undone,
    NeverArrived,
    StepFailed,
    ProgramEnded,
    Restarted
};

AuditEvent endingEvent(Ending ending);

/// Whether it ended because something went wrong, and not as someone had meant it to.
bool isTrouble(Ending ending);
bool hasEndedInTrouble(const AuditEntry &entry);
QString endingText(const QJsonObject &detail);

} // namespace lagwarden
