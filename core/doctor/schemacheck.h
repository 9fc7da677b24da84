// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

#include <stop_token>

namespace lagwarden {

/// Tries the schema registry and reads the schema files, where the profile names any. What is wrong
/// is only a warning, since lag is watched without them.
void checkSchemas(const Profile &profile, const CheckReport &report, const std::stop_token &stop);

} // namespace lagwarden
