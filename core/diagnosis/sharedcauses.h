// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// Finds the troubles that began in several diagnosed groups together. The worst comes first.
std::vector<ClusterFinding> findSharedCauses(const Assessment &cluster);

} // namespace lagwarden
