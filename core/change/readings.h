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
/// Asks `isSo` a few times a second until it holds, for a write that takes a moment to show.
bool comesTrue(Millis patience, const std::function<bool()> &isSo);

/// Finds the group in the latest poll. It fails until the group's rates are known.
Result<const GroupLag *> measuredGroup(const QString &name, const AssessmentPtr &fresh);

/// Null unless this reading has the partition's start and end.
const PartitionLog *readableLog(const Snapshot &snapshot, const TopicPartition &id);

/// Nothing when this reading cannot tell; a commit without an offset when there is none.
std::optional<Commit> readableCommit(const Snapshot &snapshot, const QString &group,
                                     const TopicPartition &id);

/// Reads the sizes of one topic's replicas, and of the disks that they are on.
std::vector<BrokerLogDirs> logDirsOf(const Snapshot &now, const QString &topic, WritePath &path,
                                     const std::stop_token &stop);
/// The bytes on disk for each offset of a partition: by its leader's account where `dirs` has
/// that, and otherwise by a sample at `offset`.
std::optional<double> storedSizeOf(const TopicPartition &id, qint64 offset, const Snapshot &now,
                                   const std::vector<BrokerLogDirs> &dirs, WritePath &path,
                                   const std::stop_token &stop);
/// Estimates from a sample what a record near this offset takes on disk. It errs on the high side.
std::optional<double> storedSizeAt(const TopicPartition &id, qint64 offset, WritePath &path,
                                   const std::stop_token &stop);

} // namespace lagwarden
