// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/writepath.h"

namespace lagwarden {

/// Whether the cluster or this computer could tell more about the change than the audit log has.
bool needsSettling(const AuditEntry &entry);
/// Looks into this cluster's open changes and logs what it finds: the outcome of a write that was
/// interrupted, the end of auto-scaling whose program has gone, and consumers that someone else has
/// started. A change stays open while its writer is alive or the cluster cannot tell.
Result<> settleOpenChanges(WritePath &path, const QString &clusterId,
                           const std::stop_token &stop = {});

} // namespace lagwarden
