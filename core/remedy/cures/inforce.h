// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/auditlog.h"

/// Temporary changes that someone has yet to undo, end, or keep for good.
namespace lagwarden {

struct InForce
{
    AuditEntry entry; ///< The latest change, which an Ended event takes off the list.
    QString undoId;   ///< The change whose undo puts all back. Empty if there is none.
    QString text;
};

/// `changes` are of one cluster, newest first, and so is the answer.
std::vector<InForce> changesInForce(const std::vector<AuditEntry> &changes);

/// Whether it armed auto-scaling that has not ended.
bool isArmed(const AuditEntry &entry);

/// Why a change is over.
enum class Ending {
    ByOperator,
    Expired,
    Stale,
    NoGain,
    Undone,
    NeverArrived,
    StepFailed,
    ProgramEnded
};
AuditEvent endingEvent(Ending ending);
/// From the detail of such an event.
QString endingText(const QJsonObject &detail);

} // namespace lagwarden
