// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/projection.h"

namespace lagwarden {

/// The numbers of consumers worth trying, in order: all of them, unless there are very many.
std::vector<int> consumerCounts(int partitions);

/// The fewest consumers, from `least` up, with which the rest of the plan meets the target.
std::optional<int> fewestConsumers(const Workload &workload, RecoveryPlan plan, Millis target,
                                   int min = 1);

/// The fewest with which the rest of the plan is within 2% of its quickest.
int maxUsefulConsumers(const Workload &workload, RecoveryPlan plan);

/// Consumers cost least; then throttling producers by up to half, and making each consumer up to
/// twice as fast, step for step alike; then doubling the partitions, which cannot be undone.
std::optional<RecoveryPlan> cheapestPlan(const Workload &workload, Millis target,
                                         std::optional<double> downstreamLimit);

/// The cheapest plan in one sentence, or why there is none.
QString adviceText(const Workload &workload, const std::optional<RecoveryPlan> &plan, Millis target,
                   std::optional<double> downstreamLimit);

/// What sets the time of a projection.
QString bottleneckText(const Workload &workload, const Projection &projection);

} // namespace lagwarden
