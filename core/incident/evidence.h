// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// What a live checklist item observes of one group.
struct Evidence
{
    enum Look { Bad, Unknown, Right }; ///< Worst first.

    Look look = Unknown;
    QString text;
    QString group;
    QJsonObject facts; ///< What is kept when a person confirms it.
};

/// The values that any check may need. A missing one is unknown.
QJsonObject factsOf(const GroupLag &group, const Assessment &cluster, const Runbook *runbook);

Evidence judge(Check check, const QString &group, const QJsonObject &facts);

/// These two store and read back what was seen when an item was confirmed.
QJsonObject evidenceJson(Check check, const Evidence &evidence);
std::optional<Evidence> evidenceIn(const QJsonObject &values, const QString &group);

} // namespace lagwarden
