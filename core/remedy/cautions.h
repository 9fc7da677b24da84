// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/notices.h"
#include "core/cluster/clusterinspector.h"
#include "core/remedy/auditlog.h"
#include "core/remedy/resetplan.h"

namespace lagwarden {

/// Whether the name is one that Flink or Spark jobs give their groups.
bool isNamedLikeCheckpointed(const QString &group);

/// For a group that nobody has joined: why it may be a stopped job that keeps its own offsets.
/// Nothing when the log of commits rules that out. `changes` are those made from this computer.
std::optional<Notice> signOfCheckpoints(const QString &group, const CommitLog &log,
                                        const std::vector<AuditEntry> &changes);

/// So that it is known before the consumers are stopped. Only a warning: the broker decides.
std::optional<Notice> cautionOnRights(const ResetPlan &plan, const MissingRights &missing);

/// What to know before approving a plan. Most serious first.
std::vector<Notice> cautionsFor(const ResetPlan &plan, const Snapshot &snapshot,
                                std::vector<Notice> remarks = {});

} // namespace lagwarden
