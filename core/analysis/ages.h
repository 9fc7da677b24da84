// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/logs/logbook.h"

namespace lagwarden {

/// Gives each row its age, and clears a backlog that turned out to hold no record.
void dateBacklog(GroupLag &group, const LogBook &book, Millis now);

/// Adds what the log book knows to the group's topics, once they are added up.
void describeTopics(GroupLag &group, const LogBook &book);

} // namespace lagwarden
