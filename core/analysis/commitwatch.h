// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/assessment/groupnotes.h"

/// Keeps the commits that could expire with records unread. Without them a consumer starts where
/// its auto.offset.reset says, which by default is past all that it has not read.
namespace lagwarden {

/// Notices commits that have gone, and those that have come back. Call it before the group is
/// measured. `intended` is where a recent, audited change put them.
void noticeGoneCommits(GroupNotes &notes, const Group &seen, const std::map<QString, Topic> &topics,
                       const Offsets &intended, Instant at);

/// Call it once the group is diagnosed. `retention` is the broker's offsets.retention.minutes.
void keepLastCommits(LastCommits &last, const GroupLag &group, std::optional<Millis> retention,
                     Instant at);

/// Whether nothing renews this partition's commit, so that the broker will forget it.
bool isExpiring(const GroupLag &group, const PartitionLag &row);

} // namespace lagwarden
