// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

namespace lagwarden {

/// A few lines for chat. `latest` may be null, and says its age when it is stale.
QString statusUpdate(const Incident &incident, const ChecklistState &checklistState,
                     const Assessment *latest, bool isStale, Millis now);

} // namespace lagwarden
