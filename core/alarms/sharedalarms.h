// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarm.h"
#include "core/assessment/assessment.h"

namespace lagwarden {

/// By group, the id of the cluster finding that it is part of. A finding keeps the id that its
/// groups' alarms have already, though its groups and its onset may shift a little between polls.
std::map<QString, QString> sharedCauseIds(const Assessment &assessment, const Alarms &alarms);

} // namespace lagwarden
