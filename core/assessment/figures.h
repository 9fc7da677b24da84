// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

struct Figure
{
    QString label;
    QString value;
    QString caption;
    QString exact; ///< The tooltip, with exact values or more detail.
    Severity severity = Severity::Normal;
};

/// The title and headline figures at the top of the dashboard, as text.
struct Summary
{
    QString title;
    QStringList details; ///< The most useful comes first.

    std::vector<Figure> figures;
    bool isStale = false;
};

/// Returns the backlog's growth a second, unless that is too small to tell from chance.
std::optional<double> notableGrowth(const GroupLag &group);

/// With `staleFor`, the last values stay but say their age, and trends and forecasts are withdrawn.
Summary summarise(const Assessment &cluster, const GroupLag &group, std::optional<Millis> staleFor);
Summary summarise(const Assessment &cluster, std::optional<Millis> staleFor);

} // namespace lagwarden
