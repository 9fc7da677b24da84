// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"

namespace lagwarden {

/// Sends a replay's records at its rate. Each is marked on disk before it is sent and after, so
/// that a crash leaves at most a tenth of a second's worth in doubt. It ends at the first record
/// whose tries are used up, so that later ones do not overtake it.
Result<> sendReplay(const RemedyPlan &plan, const WriteJob &job);

} // namespace lagwarden
