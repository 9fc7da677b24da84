// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/cluster/clusterwriter.h"
#include "core/remedy/offsets/resetplan.h"

namespace lagwarden {

/// What became of one partition of a reset.
struct PartitionResult
{
    enum State {
        Written,
        NotWritten,
        Unknown,
        Changed,  ///< Its commit has moved since, so it no longer shows what was written.
        Accepted, ///< The broker accepted it, but it could not be read back.
    };
    State state = Unknown;
    std::optional<qint64> now;
    QString cause;
};

using PartitionResults = std::map<TopicPartition, PartitionResult>;

QString codeOf(PartitionResult::State state);
QString wordFor(const PartitionResult &result);

/// Compares a reading taken just after the write with the broker's replies.
AuditEvent judgeWrite(const ResetPlan &plan, const std::map<TopicPartition, WriteReply> &replies,
                      const Snapshot &after);
/// Fills in the results that are not known. Returns nothing if the reading cannot tell yet.
std::optional<AuditEvent> judgeInterrupted(const ResetPlan &plan, PartitionResults results,
                                           const Snapshot &later);
AuditEvent judgeResults(const PartitionResults &results);

PartitionResults resultsOf(const AuditEntry &entry);

} // namespace lagwarden
