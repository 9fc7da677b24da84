// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

// What the verdict offers to do about a group.

/// Returns the codes of the remedies that the findings call for, the most fitting first.
QStringList remediesFor(const GroupLag &group);
/// Chooses what the verdict's one button does. The group must have a finding.
FindingAction actionFor(const GroupLag &group);

bool lostCommits(const GroupLag &group);
/// Returns the topics that a team may be leaving unread or uncommitted on purpose.
QStringList dismissableTopics(const GroupLag &group);

} // namespace lagwarden
