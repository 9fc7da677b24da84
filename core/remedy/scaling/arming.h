// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/writepath.h"

namespace lagwarden {

// Auto-scaling is armed from when its change is applied until the audit log has its end. Every
// Lagwarden on the computer goes by that log, so any of them can switch it off.

/// Whether the entry armed auto-scaling that has not ended.
bool isArmed(const AuditEntry &entry);
/// The program that scales a group holds this lock, which is how others know that it still runs.
std::unique_ptr<QLockFile> lockAutoScaling(const QString &clusterId, const QString &group);
bool isAutoScaling(const QString &clusterId, const QString &group);

/// Ends the group's auto-scaling in whichever program it runs: no step passes its guards after
/// this. Returns how many armings there were.
Result<int> switchOffAutoScaling(const QString &clusterId, const QString &group, WritePath &path);

/// Logs the end of an arming whose program has gone without logging it.
Result<> endIfAbandoned(const AuditEntry &entry, WritePath &path);

} // namespace lagwarden
