// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/cures/cure.h"

/// What the remedies that concern one group share.
namespace lagwarden {

RemedyPlan planOnGroup(RemedyPlan::Kind kind, const QString &group, const QString &clusterId);

/// The group, once its rates are known.
Result<const GroupLag *> measuredGroup(const QString &name, const AssessmentPtr &fresh);

/// How many members a fresh reading shows.
Result<int> memberCount(const QString &group, const Snapshot &now);

/// Whether the cluster is the plan's, and has its group.
Guard sameGroupGuard(const RemedyPlan &plan, const Snapshot &now);

} // namespace lagwarden
