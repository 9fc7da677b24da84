// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/change/writepath.h"
#include "core/cluster/clusterinspector.h"
#include "core/remedy/offsets/resetplan.h"

/// Finds what an operator should be warned of before a group's offsets are moved.
namespace lagwarden {

/// Whether the name is one that Flink or Spark jobs give their groups.
bool isNamedLikeCheckpointed(const QString &group);

/// What __consumer_offsets shows of a group that nobody has joined.
struct UnjoinedCommits
{
    /// When its commits moved forward, oldest first, other than by changes from this computer.
    std::vector<Millis> advances;
    bool isWhole = false; ///< No earlier commit can have been missed.

    /// How long a job that may still be running could take to commit again. 0 if none may.
    Millis quietTime(Millis now) const;
};

UnjoinedCommits readUnjoinedCommits(const QString &clusterId, const QString &group, WritePath &path,
                                    const std::stop_token &stop);
/// Why the group may be a stopped job that keeps its own offsets. Empty if that is ruled out.
std::optional<Notice> signOfCheckpoints(const UnjoinedCommits &commits);

/// Warns of missing ACLs before the consumers are stopped. It only warns, as the broker decides.
std::optional<Notice> cautionOnRights(const ResetPlan &plan, const MissingRights &missing);

/// What to know before approving a plan. Most serious first.
std::vector<Notice> cautionsFor(const ResetPlan &plan, const Snapshot &snapshot,
                                std::vector<Notice> remarks = {});

} // namespace lagwarden
