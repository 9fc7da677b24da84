// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"

namespace lagwarden {

struct Figure
{
    QString label;
    QString value;
    QString caption;
    QString exact; ///< For the tooltip.
};

/// The top of the dashboard, as text.
struct Summary
{
    QString title;
    QString detail;
    std::optional<Condition> condition;
    std::vector<Figure> figures;
    bool isStale = false;
};

/// With `staleFor`, the last values stay but say their age, and trends are withdrawn.
Summary summarise(const Assessment &cluster, const GroupLag &group, std::optional<Millis> staleFor);
Summary summarise(const Assessment &cluster, std::optional<Millis> staleFor);

} // namespace lagwarden
