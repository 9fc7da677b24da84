// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/remedy/offsets/resetplanner.h"

/// Plans the undo, or the rest, of a change to offsets that is in the audit log.
namespace lagwarden {

/// An undo puts back the offsets, metadata and missing commits of each partition that was, or may
/// have been, written. A finish writes the targets that did not land. `mode` says which. The
/// change and any later attempts in `log` to finish it count as one change.
Result<ResetRequest> followUpRequest(const AuditEntry &entry, ResetTarget::Mode mode,
                                     const std::vector<AuditEntry> &log);

} // namespace lagwarden
