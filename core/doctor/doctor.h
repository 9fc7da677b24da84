// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/doctor/checkstep.h"
#include "core/profile/profile.h"

#include <stop_token>

namespace lagwarden {

QString wordForStep(const QString &step);

/// Tests a connection step by step, from the settings to the ACLs, and stops where the rest could
/// tell nothing. It blocks, and changes nothing in the cluster. The profile must have its secrets.
void checkConnection(const Profile &profile, const CheckReport &report,
                     const std::stop_token &stop = {});

} // namespace lagwarden
