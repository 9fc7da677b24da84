// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/changeoptions.h"
#include "core/remedy/session/changesession.h"

namespace lagwarden::cli {

// What a command prints of a session: text or JSON on stdout, and advice on stderr.

void printDryRun(const ChangeSession &session, const ChangeOptions &options);
void printAdviceAlone(const Advice &advice, const ChangeOptions &options);
void printRefusal(const ChangeSession &session, const Guards &guards, const ChangeOptions &options);
void printOutcome(const ChangeSession &session, const ChangeOptions &options);
QString adviceAfter(const ChangeSession &session);
/// Names the consumers that a change has left stopped, unless this poll shows them running.
void remarkStoppedConsumers(const Assessment &cluster);
/// Names the unfinished changes, or only those of one cluster. Consumers that were left stopped are
/// named whatever their cluster.
void remarkUnfinished(const std::vector<AuditEntry> &log,
                      const std::optional<QString> &clusterId = {});

} // namespace lagwarden::cli
