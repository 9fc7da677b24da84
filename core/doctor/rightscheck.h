// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

#include <stop_token>

namespace lagwarden {

/// The last step of a connection test. A right that watching needs fails it; one that only an
/// extra needs is a warning.
void checkRights(const Profile &profile, const CheckReport &report, const std::stop_token &stop);

} // namespace lagwarden
