// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/profile.h"
#include "core/remedy/offsets/resetplan.h"

/// Shows how to make the same reset with Apache's tool. Lagwarden gives no command to a shell.
namespace lagwarden {

/// Whether Apache's tool needs the exported CSV to do the same.
bool needsFile(const ResetPlan &plan);
/// The dry run that does the same with Apache's tool, quoted for a POSIX shell.
QString apacheCommand(const ResetPlan &plan, const Profile &cluster);

} // namespace lagwarden
