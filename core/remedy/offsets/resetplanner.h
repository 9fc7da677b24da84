// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/remedy/offsets/resetrequest.h"

namespace lagwarden {

struct Preview
{
    ResetPlan plan;
    std::vector<Notice> remarks; ///< Cautions that only the making of the plan could show.
};

/// Plans a reset as a dry run, on a snapshot that has the request's topics. It fails rather than
/// guess at any partition in its scope.
Result<Preview> planReset(const ResetRequest &request, const Snapshot &snapshot,
                          ClusterInspector &inspector, const std::stop_token &stop = {});

/// Reads the first record at each target, within a byte budget.
void findLandings(ResetPlan &plan, ClusterInspector &inspector, const std::stop_token &stop = {});

} // namespace lagwarden
