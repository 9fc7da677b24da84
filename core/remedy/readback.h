// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"
#include "core/remedy/auditlog.h"
#include "core/remedy/resetplan.h"

namespace lagwarden {

/// What became of one partition of a reset.
struct Fate
{
    enum State {
        Written,
        NotWritten,
        Unknown,
        Changed, ///< Its commit is neither the old one nor the target.
    };
    State state = Unknown;
    std::optional<qint64> now;
    QString cause;
};

using Fates = std::map<TopicPartition, Fate>;

QString codeOf(Fate::State state);
QString wordFor(const Fate &fate);

/// Compares a reading taken just after the write with the broker's replies.
AuditEvent judgeWrite(const ResetPlan &plan, const std::map<TopicPartition, WriteReply> &replies,
                      const Snapshot &after);
/// The same when the replies were lost. Nothing if the reading cannot tell yet.
std::optional<AuditEvent> judgeInterrupted(const ResetPlan &plan, const Snapshot &later);

AuditEvent eventOf(Outcome outcome, const Fates &fates);
/// Empty for an entry with no outcome.
Fates fatesOf(const AuditEntry &entry);

} // namespace lagwarden
