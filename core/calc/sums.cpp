// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/calc/sums.h"

#include "core/calc/planner.h"

#include <cmath>

namespace lagwarden {

namespace {

/// 15.000000000000002 consumers are 15.
double roundUp(double count)
{
    return std::ceil(count * (1 - 1e-12));
}

std::optional<double> capacityOf(const CalcInputs &givens)
{
    std::optional<double> capacity = givens.consumeRate;
    if (!capacity && givens.consumers && givens.consumerRate)
        capacity = std::min(*givens.consumers, givens.partitions.value_or(*givens.consumers))
                   * *givens.consumerRate;
    return capacity && givens.downstreamLimit ? std::min(capacity, givens.downstreamLimit)
                                              : capacity;
}

void addFlow(CalcResults &sums, const CalcInputs &givens)
{
    const double capacity = *sums.capacity;
    const double gain = capacity - givens.produceRate.value_or(0);
    if (givens.produceRate)
        sums.growthPerMinute = -gain * 60 + 0.0;
    if (givens.produceRate && capacity > 0)
        sums.utilisation = *givens.produceRate / capacity;
    if (givens.target)
        sums.largestBacklog =
            std::floor(std::max(0.0, gain) * toSeconds(*givens.target) * (1 + 1e-15));
    if (!givens.backlog)
        return;
    if (capacity > 0)
        sums.processed = *givens.backlog / capacity;
    sums.drains = gain > 0 || (gain == 0 && *givens.backlog == 0);
    if (*sums.drains)
        sums.drain = gain > 0 ? *givens.backlog / gain : 0;
}

/// The busiest consumer sets the time.
void addSteps(CalcResults &sums, const CalcInputs &givens)
{
    Workload workload =
        Workload::even(*givens.backlog, givens.produceRate.value_or(0), *givens.partitions);
    workload.consumers = givens.consumers.value_or(0);
    workload.consumerRate = *givens.consumerRate;
    const RecoveryPlan plan{.consumers = workload.consumers,
                            .downstreamLimit = givens.downstreamLimit};
    if (givens.consumers && !givens.consumeRate) {
        sums.drain = project(workload, plan).drain;
        sums.drains = sums.drain.has_value();
    }
    if (!givens.target)
        return;
    sums.consumersUseful =
        fewestConsumers(workload, plan, *givens.target).value_or(*givens.partitions);
    if (!givens.consumeRate)
        sums.advice =
            adviceText(workload, cheapestPlan(workload, *givens.target, givens.downstreamLimit),
                       *givens.target, givens.downstreamLimit);
}

} // namespace

CalcResults calculate(const CalcInputs &givens)
{
    CalcResults sums{.capacity = capacityOf(givens)};
    if (sums.capacity)
        addFlow(sums, givens);
    if (givens.consumers && givens.partitions)
        sums.idleConsumers = std::max(0, *givens.consumers - *givens.partitions);
    if (givens.consumerRate > 0) {
        const double each = *givens.consumerRate;
        sums.timePerRecord = 1 / each;
        if (givens.peakRate)
            sums.consumersForPeak = roundUp(*givens.peakRate / each * givens.safety);
        if (givens.backlog && givens.target)
            sums.consumersNeeded = roundUp(
                (*givens.backlog / toSeconds(*givens.target) + givens.produceRate.value_or(0))
                / each);
        if (givens.backlog && givens.partitions)
            addSteps(sums, givens);
    }
    if (givens.consumers || sums.consumersForPeak)
        sums.partitionsToPlan = roundUp(
            1.5
            * std::max<double>(givens.consumers.value_or(0), sums.consumersForPeak.value_or(0)));
    return sums;
}

} // namespace lagwarden
