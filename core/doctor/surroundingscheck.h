// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

#include <stop_token>

namespace lagwarden {

/// Tries what is read beyond offsets: disks, quotas, Connect and Kubernetes. Lag needs none of
/// them, so each lack is only a warning.
void checkSurroundings(const Profile &profile, const CheckReport &report,
                       const std::stop_token &stop);

} // namespace lagwarden
