// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// A caveat that is shown beside the numbers, because they would mislead without it.
struct Notice
{
    Severity severity = Severity::Normal;
    QString what;
    QString next;
};

/// Puts the most serious notice first.
std::vector<Notice> noticesFor(const GroupLag &group);
std::optional<Notice> noticeFor(const Assessment &cluster);

/// Fails for the first name that is no group, or is unsupported. The poll must have asked for each.
std::optional<Failure> missingGroup(const Assessment &assessment, const QStringList &names);

} // namespace lagwarden
