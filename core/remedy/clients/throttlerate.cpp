// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/remedy/clients/throttlerate.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/calc/projection.h"
#include "core/change/readings.h"
#include "core/change/writepath.h"

#include <cmath>
#include <thread>

namespace lagwarden {
namespace {

/// The largest value from 0 to `max` that passes a test which all smaller ones pass too.
double largestPassing(double max, const std::function<bool(double)> &passes)
{
    double min = 0;
    for (int halving = 0; halving < 30; ++halving) {
        const double middle = (min + max) / 2;
        (passes(middle) ? min : max) = middle;
    }
    return min;
}

/// A quota holds on each broker alone, so a quiet one may stay under it.
struct ProducedLoad
{
    std::map<std::optional<int>, double> byLeader;
    std::map<TopicPartition, std::optional<int>> leaders;

    ProducedLoad(const GroupLag &group, const QString &topic)
    {
        for (const PartitionLag &row : group.partitions) {
            if (row.id.topic != topic)
                continue;
            byLeader[row.leader] += row.in.perSecond.value_or(0);
            leaders[row.id] = row.leader;
        }
    }

    double all() const { return under(std::numeric_limits<double>::infinity()); }

    double under(double quota) const
    {
        double sum = 0;
        for (const auto &[leader, rate] : byLeader)
            sum += std::min(rate, quota);
        return sum;
    }

    Workload applied(Workload workload, double quota) const
    {
        for (Workload::Load &load : workload.loads) {
            if (const auto leader = leaders.find(load.id); leader != leaders.end() && load.in > 0)
                load.in *= std::min(1.0, quota / byLeader.at(leader->second));
        }
        return workload;
    }
};

/// A quota counts records as they are sent, after compression. The logs' growth over a moment gives
/// that for what is being written now, which in a surge may be unlike what they hold.
std::optional<double> sentSize(const QString &topic, const PlanContext &context)
{
    constexpr qint64 minRecords = 100;
    const auto read = [&] {
        Snapshot now = context.path.inspector().examine({}, {topic}, context.stop);
        std::vector<BrokerLogDirs> dirs = logDirsOf(now, topic, context.path, context.stop);
        return std::pair(std::move(now), std::move(dirs));
    };
    const auto [first, firstDirs] = read();
    if (!checkTopic(first, topic))
        return std::nullopt;
    if (!context.path.inspector().answersAtOnce()
        && std::ranges::count(firstDirs, Fault::None, &BrokerLogDirs::fault) > 0)
        std::this_thread::sleep_for(2s);
    const auto [last, lastDirs] = read();

    qint64 bytes = 0;
    qint64 records = 0;
    std::optional<std::pair<qint64, int>> fullest;
    for (TopicPartition id{topic}; id.partition < std::ssize(first.topics.at(topic).partitions);
         ++id.partition) {
        const PartitionLog *before = readableLog(first, id);
        const PartitionLog *after = readableLog(last, id);
        if (!before || !after)
            continue;
        fullest = std::max(fullest, std::optional(std::pair(
                                        after->end->offset - after->start->offset, id.partition)));
        const std::optional<qint64> from = replicaBytes(firstDirs, after->leader, id);
        const std::optional<qint64> to = replicaBytes(lastDirs, after->leader, id);
        if (from && to >= from && before->start->offset == after->start->offset) {
            bytes += *to - *from;
            records += after->end->offset - before->end->offset;
        }
    }
    if (records >= minRecords && bytes > 0)
        return double(bytes) / double(records);
    if (!fullest)
        return std::nullopt;
    const TopicPartition id{topic, fullest->second};
    return storedSizeOf(
        id, readableLog(last, id)->end->offset - std::min<qint64>(fullest->first, 20'000), last,
        lastDirs, context.path, context.stop);
}

} // namespace

Result<ThrottleRate> rateToDrain(const QString &name, const QString &topic, Millis within,
                                 const PlanContext &context)
{
    const Result<const GroupLag *> measured = measuredGroup(name, context.fresh);
    if (!measured)
        return measured.failure();
    const GroupLag &group = **measured;
    const std::optional<Workload> workload = Workload::of(group);
    if (!workload || group.members.empty() || workload->consumerRate == 0
        || std::ranges::any_of(workload->loads, &Workload::Load::isStopped))
        return Failure{
            Tr::tr("No rate would drain this backlog: not all of it is being read by members."),
            Tr::tr("Put the consumers right first.")};
    const ProducedLoad inflow(group, topic);
    const auto projected = [&](double quota) {
        return project(inflow.applied(*workload, quota), {.consumers = workload->consumers});
    };
    if (projected(inflow.all()).meets(within))
        return Failure{Tr::tr("No throttle is needed: the backlog drains within %1 as it is.")
                           .arg(formatDuration(within))};
    if (const Projection silent = projected(0); !silent.meets(within)) {
        return Failure{
            silent.drain ? Tr::tr("Even with nothing written to %1, it takes about %2 to drain.")
                               .arg(topic, formatDuration(fromSeconds(*silent.drain)))
                         : Tr::tr("Even with nothing written to %1, it does not drain.").arg(topic),
            Tr::tr("Allow longer, or add consumers.")};
    }
    const double quota =
        largestPassing(inflow.all(), [&](double one) { return projected(one).meets(within); });
    const std::optional<double> size = sentSize(topic, context);
    return ThrottleRate{std::floor(inflow.under(quota)),
                        size ? std::optional(std::max<qint64>(1, qint64(quota * *size)))
                             : std::nullopt,
                        std::round(inflow.all()), std::floor(quota), std::ssize(inflow.byLeader)};
}

ThrottleRate rateUnder(qint64 byteRate, const GroupLag &group, const QString &topic,
                       const PlanContext &context)
{
    const ProducedLoad inflow(group, topic);
    ThrottleRate limit{.byteRate = byteRate, .brokers = std::ssize(inflow.byLeader)};
    if (group.totals.in.value())
        limit.produceRate = std::round(inflow.all());
    if (const std::optional<double> size = sentSize(topic, context); size > 0) {
        const double each = double(byteRate) / *size;
        limit.ratePerBroker = std::floor(each);
        limit.rate =
            std::floor(limit.produceRate ? inflow.under(each) : each * double(limit.brokers));
    }
    return limit;
}

} // namespace lagwarden
