// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/cluster/clusterinspector.h"
#include "core/remedy/offsets/resetplan.h"

namespace lagwarden {

/// Aims each move at the first record from `time` on. A broker answers with the first record whose
/// timestamp is that late, so one stamped in the future would match every later time. Passing over
/// it takes reading records, and where that is forbidden the plan is refused.
Result<std::vector<Notice>> aimAtTime(std::vector<Move> &moves, Millis time,
                                      const Snapshot &snapshot, ClusterInspector &inspector,
                                      bool readsRecords, const std::stop_token &stop);

} // namespace lagwarden
