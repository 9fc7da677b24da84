// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/resetplanner.h"
#include "core/remedy/writepath.h"

/// Going on from an entry of the audit log.
namespace lagwarden {

/// An undo puts back the offsets, metadata and missing commits of each partition that was, or may
/// have been, written. A finish writes the targets that did not land. Both take a change and the
/// tries at finishing it as one, which they find in `log`.
Result<ResetRequest> followUpRequest(const AuditEntry &entry, ResetTarget::Mode mode,
                                     const std::vector<AuditEntry> &log);

/// Asks the cluster what became of a change whose writer crashed or timed out, and logs it. False
/// while the writer is alive or the cluster cannot tell.
Result<bool> settle(const AuditEntry &entry, WritePath &path, const std::stop_token &stop = {});

} // namespace lagwarden
