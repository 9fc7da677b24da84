// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/cluster/quotas.h"

/// The findings that rest on more than offsets. Each is a pure function of what has been read.
namespace lagwarden {

std::optional<ClusterFinding> findFillingDisks(const BrokerDetails &brokers);

/// Adds what `group.transactions` tell to its `open-transaction` finding. A hanging one gets that
/// finding at once, since no waiting will end it.
void explainTransactions(GroupLag &group, const Transactions &answers, Millis now);

/// Whether the group reads as one does that a quota holds back: steadily, and under a backlog.
bool mayBeThrottled(const GroupLag &group);
/// `sizes` has the true bytes for each offset, where they are known.
std::optional<Finding> findThrottling(const GroupLag &group, const ByteRates &quotas,
                                      const std::map<TopicPartition, double> &sizes);

std::optional<Finding> findFailedTasks(const GroupLag &group);
std::optional<Finding> findRestartingMembers(const GroupLag &group, Millis now);

/// Puts a finding among the group's, by its rank. A cause began no later than what it explains.
void addCause(GroupLag &group, Finding cause, Millis firstFoundAt);

} // namespace lagwarden
