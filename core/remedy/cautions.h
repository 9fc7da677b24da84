// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/notices.h"
#include "core/cluster/clusterinspector.h"
#include "core/remedy/resetplan.h"

namespace lagwarden {

/// Whether the name is one that Flink or Spark jobs give their groups.
bool isNamedLikeCheckpointed(const QString &group);

/// So that it is known before the consumers are stopped. Only a warning: the broker decides.
std::optional<Notice> cautionOnRights(const ResetPlan &plan, const MissingRights &missing);

/// What to know before approving a plan. Most serious first.
std::vector<Notice> cautionsFor(const ResetPlan &plan, const Snapshot &snapshot,
                                std::vector<Notice> remarks = {});

} // namespace lagwarden
