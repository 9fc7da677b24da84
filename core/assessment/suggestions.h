// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

// What the verdict offers to do about a group.

/// The codes of the remedies that its findings call for, the most fitting first.
QStringList remediesFor(const GroupLag &group);
/// What the verdict's one button does. The group must have a finding.
FindingAction actionFor(const GroupLag &group);

/// Whether commits of its have expired or were deleted, with records unread.
bool lostCommits(const GroupLag &group);
/// The topics of findings that a team may have meant: it no longer reads them, or never commits.
QStringList dismissableTopics(const GroupLag &group);

} // namespace lagwarden
