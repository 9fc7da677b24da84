// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

/// Searches for the cheapest recovery plan that drains a backlog within a target time.
namespace lagwarden {

/// The numbers of consumers worth trying, in order: all of them, unless there are very many.
std::vector<int> consumerCounts(int partitions);

/// The fewest consumers, from `min` up, with which the rest of the plan meets the target.
std::optional<int> fewestConsumers(const Workload &workload, RecoveryPlan plan, Millis target,
                                   int min = 1);

/// The fewest consumers with which the plan drains within 2% of its quickest time.
int maxUsefulConsumers(const Workload &workload, RecoveryPlan plan);

/// It prefers more consumers. Next it throttles producers by up to half and makes each consumer up
/// to twice as fast, in steps of equal cost. Last it doubles the partitions, which cannot be
/// undone.
std::optional<RecoveryPlan> cheapestPlan(const Workload &workload, Millis target,
                                         std::optional<double> downstreamLimit);

/// The cheapest plan in one sentence, or why there is none.
QString adviceText(const Workload &workload, const std::optional<RecoveryPlan> &plan, Millis target,
                   std::optional<double> downstreamLimit);

QString bottleneckText(const Workload &workload, const Projection &projection);

} // namespace lagwarden
