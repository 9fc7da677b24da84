// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/change/guard.h"

#include <stop_token>

namespace lagwarden {

class WritePath;

// The checks and look-ups that remedies share, on a fresh reading of the cluster.

Result<> checkGroupReadable(const Snapshot &snapshot, const QString &group, bool mayBeGone = false);
Result<> checkTopic(const Snapshot &snapshot, const QString &name);
Result<int> memberCount(const QString &group, const Snapshot &now);
/// Passes when the reading is of this cluster, and has the group.
Guard sameGroupGuard(const QString &clusterId, const QString &group, const Snapshot &now);
/// Finds the group in the latest poll. It fails until the group's rates are known.
Result<const GroupLag *> measuredGroup(const QString &name, const AssessmentPtr &fresh);

/// Null unless this reading has the partition's start and end.
const PartitionLog *readableLog(const Snapshot &snapshot, const TopicPartition &id);

/// Nothing when this reading cannot tell; a commit without an offset when there is none.
std::optional<Commit> readableCommit(const Snapshot &snapshot, const QString &group,
                                     const TopicPartition &id);

/// Estimates the bytes that a record near this offset takes on disk and on the wire.
std::optional<double> storedSizeAt(const TopicPartition &id, qint64 offset, WritePath &path,
                                   const std::stop_token &stop);

} // namespace lagwarden
