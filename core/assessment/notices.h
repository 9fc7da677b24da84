// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// Something that one must know to read the numbers rightly.
struct Notice
{
    Severity severity = Severity::Normal;
    QString what;
    QString next;
};

/// Most serious first.
std::vector<Notice> noticesFor(const GroupLag &group);
std::optional<Notice> noticeFor(const Assessment &cluster);

/// Why a group that was asked for by name has no reading at all.
std::optional<Failure> missingGroup(const Assessment &assessment, const QStringList &names);

} // namespace lagwarden
