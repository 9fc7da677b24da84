// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"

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

} // namespace lagwarden
