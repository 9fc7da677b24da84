// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"

namespace lagwarden {

/// Sums up an incident for a chat channel. `latest` may be null; if it is stale, the text says so.
QString statusUpdate(const Incident &incident, const ChecklistState &checklistState,
                     const Assessment *latest, bool isStale, Millis now);

} // namespace lagwarden
