// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/resetplanner.h"
#include "core/remedy/writepath.h"

/// Going on from an entry of the audit log.
namespace lagwarden {

/// Puts back the offsets, metadata and missing commits of each partition that was, or may have
/// been, written.
Result<ResetRequest> undoRequest(const AuditEntry &entry);
/// Writes the targets that did not land.
Result<ResetRequest> finishRequest(const AuditEntry &entry);

/// Asks the cluster what became of a change whose writer crashed or timed out, and logs it. False
/// while the writer is alive or the cluster cannot tell.
Result<bool> settle(const AuditEntry &entry, WritePath &path, const std::stop_token &stop = {});

} // namespace lagwarden
