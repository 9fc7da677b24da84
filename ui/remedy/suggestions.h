// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/assessment.h"
#include "core/remedy/cures/remedyplan.h"
#include "core/remedy/cures/wishes.h"
#include "core/runbook/checklist.h"

namespace lagwarden {

/// The remedies that a group's findings call for, the most fitting first.
std::vector<Destination> remediesFor(const GroupLag &group);

/// What a remedy's fields start with. `group` may be null.
TypedWishes suggestedWishes(RemedyPlan::Kind kind, const GroupLag *group);

} // namespace lagwarden
