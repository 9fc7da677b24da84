// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/remedy/offsets/resetplanner.h"

namespace lagwarden {

/// This is twenty of the Java consumer's batches. To pass over more, use a reset.
constexpr qint64 maxSkipped = 10'000;

/// Plans a skip past a bad record on the request's one partition. It reads all that would be kept,
/// so that nothing stands in the way once the consumers are stopped.
Result<Preview> planSkip(ResetRequest request, const Snapshot &snapshot, WritePath &path,
                         const std::stop_token &stop);

/// Whether the commit still lies before the bad record, and near enough.
Guard suspectGuard(const ResetPlan &plan);

struct Keeping
{
    std::optional<TopicPartition> deadLetters;
    std::vector<Notice> remarks;
};

/// Where a skip's copies will go, or why they cannot.
Result<Keeping> checkKeeping(const ResetPlan &plan, WritePath &path, const std::stop_token &stop);

} // namespace lagwarden
