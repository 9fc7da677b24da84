// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/calc/planner.h"

#include "core/base/format.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace lagwarden {

namespace {

int partitionsWith(const Workload &workload, const RecoveryPlan &plan)
{
    return int(workload.loads.size()) + plan.addedPartitions;
}

double rateNeeded(const Workload &workload, const RecoveryPlan &plan, Millis target)
{
    return (workload.backlog() / toSeconds(target) + workload.in() * (1 - plan.throttle))
           * (1 - 1e-9);
}

QString percent(double share)
{
    return QString::number(std::lround(share * 100));
}

QString stepsText(const Workload &workload, const RecoveryPlan &plan)
{
    QStringList steps;
    if (plan.addedPartitions > 0)
        steps << Tr::tr("add %1 partitions", nullptr, pluralOf(plan.addedPartitions))
                     .arg(formatExact(plan.addedPartitions));
    if (plan.consumers != workload.consumers)
        steps << (plan.consumers == 1
                      ? Tr::tr("run one consumer")
                      : Tr::tr("run %1 consumers").arg(formatExact(plan.consumers)));
    if (plan.speedUp > 1)
        steps << Tr::tr("make each consumer %1% faster").arg(percent(plan.speedUp - 1));
    if (plan.throttle > 0)
        steps << Tr::tr("throttle producers by %1%").arg(percent(plan.throttle));
    if (steps.isEmpty())
        return {};
    const QString last = steps.takeLast();
    const QString text =
        steps.isEmpty() ? last : Tr::tr("%1 and %2").arg(steps.join(u", "_s), last);
    return text.front().toUpper() + text.sliced(1);
}

} // namespace

std::vector<int> consumerCounts(int partitions)
{
    constexpr int spread = 100;
    std::set<int> counts;
    for (int each = 1; each <= partitions; ++each)
        counts.insert((partitions + each - 1) / each);
    for (int step = 1; step <= spread; ++step)
        counts.insert(std::max(1, int(qint64(partitions) * step / spread)));
    return {counts.begin(), counts.end()};
}

std::optional<int> fewestConsumers(const Workload &workload, RecoveryPlan plan, Millis target,
                                   int min)
{
    const double needed = rateNeeded(workload, plan, target);
    const int partitions = partitionsWith(workload, plan);
    if (needed > plan.downstreamLimit.value_or(needed)
        || !eachPartitionCould(workload, plan, target))
        return std::nullopt;

    std::vector<int> counts = consumerCounts(partitions);
    counts.insert(std::ranges::lower_bound(counts, min), min);
    for (const int count : counts) {
        plan.consumers = count;
        if (count >= min && count * workload.consumerRate * plan.speedUp >= needed
            && project(workload, plan).meets(target))
            return count;
    }
    return std::nullopt;
}

int maxUsefulConsumers(const Workload &workload, RecoveryPlan plan)
{
    plan.consumers = partitionsWith(workload, plan);
    const std::optional<double> quickest = project(workload, plan).drain;
    if (!quickest)
        return plan.consumers;
    return fewestConsumers(workload, plan, fromSeconds(*quickest * 1.02) + 1ms)
        .value_or(plan.consumers);
}

std::optional<RecoveryPlan> cheapestPlan(const Workload &workload, Millis target,
                                         std::optional<double> downstreamLimit)
{
    const int partitions = int(workload.loads.size());
    for (const int added : {0, partitions}) {
        for (int steps = 0; steps <= 15; ++steps) {
            for (int throttle = std::min(steps, 5); throttle >= std::max(0, steps - 10);
                 --throttle) {
                RecoveryPlan plan{0, throttle / 10.0, 1 + (steps - throttle) / 10.0, added,
                                  downstreamLimit};
                if (const std::optional<int> consumers =
                        fewestConsumers(workload, plan, target, std::max(1, workload.consumers))) {
                    plan.consumers = *consumers;
                    return plan;
                }
            }
        }
    }
    return std::nullopt;
}

QString adviceText(const Workload &workload, const std::optional<RecoveryPlan> &plan, Millis target,
                   std::optional<double> downstreamLimit)
{
    if (!plan) {
        const RecoveryPlan utmost{int(workload.loads.size()), 0.5, 2, 0, downstreamLimit};
        const Projection best = project(workload, utmost);
        const QString cause =
            best.isDownstreamBound ? Tr::tr("the downstream limit") : Tr::tr("one partition");
        return best.drain ? Tr::tr("No plan meets %1, because of %2: with half the production and "
                                   "consumers twice as fast it takes about %3.")
                                .arg(formatDuration(target), cause,
                                     formatDuration(fromSeconds(*best.drain)))
                          : Tr::tr("No plan meets %1, because of %2: even with half the production "
                                   "and consumers twice as fast it never clears.")
                                .arg(formatDuration(target), cause);
    }
    const QString time =
        formatDuration(fromSeconds(std::ceil(*project(workload, *plan).drain - 1e-6)));
    const QString steps = stepsText(workload, *plan);
    if (steps.isEmpty())
        return workload.backlog() == 0
                   ? Tr::tr("There is no backlog, and today's consumers keep up.")
                   : Tr::tr("Today's consumers clear the backlog in about %1.").arg(time);
    return (plan->consumers >= maxUsefulConsumers(workload, *plan)
                ? Tr::tr("%1 to clear the backlog in about %2; more consumers will not help.")
                : Tr::tr("%1 to clear the backlog in about %2."))
        .arg(steps, time);
}

QString bottleneckText(const Workload &workload, const Projection &projection)
{
    if (projection.idleConsumers > 0)
        return Tr::tr("%1 would sit idle").arg(formatExact(projection.idleConsumers));
    if (projection.isDownstreamBound)
        return Tr::tr("They share the downstream limit");
    QString name = Tr::tr("P%1").arg(projection.slowest.partition);
    if (workload.loads.front().id.topic != workload.loads.back().id.topic)
        name = projection.slowest.topic + u' ' + name;
    if (projection.sharesWith == 0)
        return Tr::tr("%1 alone sets the time").arg(name);
    return projection.sharesWith == 1 ? Tr::tr("%1 shares a consumer with 1 other").arg(name)
                                      : Tr::tr("%1 shares a consumer with %2 others")
                                            .arg(name, formatExact(projection.sharesWith));
}

} // namespace lagwarden
