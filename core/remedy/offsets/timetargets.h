// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/notices.h"
#include "core/cluster/clusterinspector.h"
#include "core/remedy/offsets/resetplan.h"

namespace lagwarden {

/// Aims each move at the first record from `time` on. A broker answers with the first whose stamp
/// is that late, so one stamped in the future stands in for every later time; it is passed over.
/// That needs reading, and without it the plan is refused.
Result<std::vector<Notice>> aimAtTime(std::vector<Move> &moves, Millis time,
                                      const Snapshot &snapshot, ClusterInspector &inspector,
                                      bool readsRecords, const std::stop_token &stop);

} // namespace lagwarden
