// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/calc/projection.h"

#include <algorithm>
#include <limits>
#include <span>

namespace lagwarden {

namespace {

using Load = Workload::Load;
constexpr double never = std::numeric_limits<double>::infinity();

struct Reader
{
    double rate = 0;
    double backlog = 0;
    double in = 0;
    int partitions = 0;
    const Load *heaviest = nullptr;
    double doneAt = 0;

    void take(const Load &load)
    {
        backlog += load.backlog;
        in += load.in;
        ++partitions;
        if (!heaviest
            || std::pair(load.backlog, load.in) > std::pair(heaviest->backlog, heaviest->in))
            heaviest = &load;
    }
    double wanted() const { return backlog > 0 ? rate : std::min(rate, in); }
};

/// New partitions take only new records, and a hot key stays on one partition.
std::vector<Load> widened(const Workload &workload, int added)
{
    std::vector<Load> loads = workload.loads;
    if (added == 0)
        return loads;
    const QString topic = workload.hottest().id.topic;
    const auto its =
        std::ranges::equal_range(loads, topic, {}, [](const Load &load) { return load.id.topic; });
    std::vector<double> rates;
    for (const Load &load : its)
        rates.push_back(load.in);
    std::ranges::sort(rates);
    const double typical = rates[(rates.size() - 1) / 2];
    double moved = 0;
    for (Load &load : its) {
        const double leaves = std::min(load.in, typical) * added / double(added + std::ssize(its));
        load.in -= leaves;
        moved += leaves;
    }
    std::vector<Load> fresh;
    for (int i = 1; i <= added; ++i)
        fresh.push_back({{topic, its.back().id.partition + i}, 0, moved / added});
    loads.insert(its.end(), fresh.begin(), fresh.end());
    return loads;
}

/// Assigns partitions as the range assignor does: in runs, of which the first are one longer.
void deal(std::span<const Load> loads, std::vector<Reader> &readers)
{
    const size_t each = loads.size() / readers.size();
    const size_t longer = loads.size() % readers.size();
    auto load = loads.begin();
    for (size_t i = 0; load != loads.end(); ++i) {
        for (size_t taken = 0; taken < each + (i < longer ? 1 : 0); ++taken)
            readers[i].take(*load++);
    }
}

bool hasOwners(const Workload &workload)
{
    return std::ranges::all_of(workload.loads, [&workload](const Load &load) {
        return load.owner && *load.owner < workload.consumers;
    });
}

std::vector<Reader> assign(const std::vector<Load> &loads, int consumers, double rate,
                           bool spreadsTopics)
{
    // With no consumer, one that reads nothing holds the backlog.
    std::vector<Reader> readers(std::clamp<size_t>(consumers, 1, loads.size()),
                                {.rate = consumers > 0 ? rate : 0});
    for (auto first = loads.begin(); first != loads.end();) {
        const auto last = std::find_if(first, loads.end(), [&](const Load &load) {
            return !spreadsTopics && load.id.topic != first->id.topic;
        });
        deal({first, last}, readers);
        first = last;
    }
    return readers;
}

std::vector<Reader> todaysReaders(const Workload &workload)
{
    if (!hasOwners(workload))
        return assign(workload.loads, workload.consumers, workload.consumerRate,
                      workload.spreadsTopics);
    std::vector<Reader> readers(size_t(workload.consumers), {.rate = workload.consumerRate});
    for (size_t i = 0; i < std::min(readers.size(), workload.ownerRates.size()); ++i)
        readers[i].rate =
            workload.ownerRates[i] > 0 ? workload.ownerRates[i] : workload.consumerRate;
    for (const Load &load : workload.loads)
        (load.isStopped ? readers.emplace_back() : readers[*load.owner]).take(load);
    return readers;
}

/// The most that any one reader gets of a limit that all share evenly.
double fairShare(const std::vector<Reader> &readers, double limit)
{
    if (limit == never)
        return never;
    std::vector<double> wanted;
    wanted.reserve(readers.size());
    for (const Reader &reader : readers)
        wanted.push_back(reader.wanted());
    std::ranges::sort(wanted);
    for (size_t left = wanted.size(); const double rate : wanted) {
        if (rate * double(left) > limit * (1 + 1e-9))
            return limit / double(left);
        limit -= rate;
        --left;
    }
    return never;
}

Projection run(std::vector<Reader> readers, double limit, double pause, double rateShift)
{
    Projection projection;
    double time = 0;
    const auto plot = [&] {
        double total = 0;
        for (const Reader &reader : readers)
            total += reader.backlog;
        projection.points.push_back({time, total});
    };
    plot();
    for (Reader &reader : readers) {
        reader.rate *= 1 + rateShift;
        reader.in *= 1 - rateShift;
        reader.backlog += reader.in * pause;
    }
    time = pause;

    // From one reader's finish to the next. Among many, those that nearly coincide are one step.
    const double minStep = readers.size() > 64 ? 0.02 : 1e-9;
    for (double share = never;;) {
        plot();
        share = fairShare(readers, limit);
        projection.isDownstreamBound = projection.isDownstreamBound || share != never;
        const auto gainOf = [share](const Reader &reader) {
            const double gain = std::min(reader.wanted(), share) - reader.in;
            return std::abs(gain) < reader.in * 1e-9 ? 0 : gain;
        };
        double step = never;
        for (const Reader &reader : readers)
            step = gainOf(reader) > 0 ? std::min(step, reader.backlog / gainOf(reader)) : step;
        if (step == never) {
            for (Reader &reader : readers) {
                projection.lastGrowth -= gainOf(reader);
                if (reader.backlog > 0 || gainOf(reader) < 0)
                    reader.doneAt = never;
            }
            break;
        }
        step = std::max(step, time * minStep);
        for (Reader &reader : readers) {
            const double gain = gainOf(reader);
            const bool finishes = gain > 0 && reader.backlog / gain <= step;
            reader.doneAt = finishes ? time + reader.backlog / gain : reader.doneAt;
            reader.backlog = finishes ? 0 : reader.backlog - gain * step;
        }
        time += step;
    }

    const Reader &last = *std::ranges::max_element(readers, {}, [](const Reader &reader) {
        return std::tuple(reader.doneAt, reader.partitions > 0, reader.in - reader.rate);
    });
    if (last.doneAt != never)
        projection.drain = last.doneAt;
    projection.slowest = last.heaviest->id;
    projection.sharesWith = last.partitions - 1;
    return projection;
}

} // namespace

double Projection::backlogAt(double time) const
{
    const auto next = std::ranges::upper_bound(points, time, {}, &Point::time);
    const Point &before = next[-1];
    const double growth = next == points.end()
                              ? lastGrowth
                              : (next->backlog - before.backlog) / (next->time - before.time);
    return before.backlog + growth * (time - before.time);
}

Projection project(const Workload &workload, const RecoveryPlan &plan, double rateShift)
{
    const std::vector<Load> loads = widened(workload, plan.addedPartitions);
    const double rate = workload.consumerRate * plan.speedUp;
    const bool rebalances = plan.consumers != workload.consumers || plan.addedPartitions > 0;
    std::vector<Reader> readers;
    if (!rebalances && hasOwners(workload)) {
        readers.assign(size_t(plan.consumers), {.rate = rate});
        for (const Load &load : loads)
            readers[*load.owner].take(load);
    } else {
        readers = assign(loads, plan.consumers, rate, workload.spreadsTopics);
    }
    int busy = 0;
    for (Reader &reader : readers) {
        reader.in *= 1 - plan.throttle;
        busy += reader.partitions > 0 ? 1 : 0;
    }
    Projection projection = run(std::move(readers), plan.downstreamLimit.value_or(never),
                                rebalances ? toSeconds(workload.rebalance) : 0, rateShift);
    projection.idleConsumers = std::max(0, plan.consumers - busy);
    return projection;
}

bool eachPartitionCould(const Workload &workload, const RecoveryPlan &plan, Millis target)
{
    return std::ranges::all_of(widened(workload, plan.addedPartitions), [&](const Load &load) {
        return load.backlog / toSeconds(target) + load.in * (1 - plan.throttle)
               <= workload.consumerRate * plan.speedUp * (1 + 1e-9);
    });
}

Projection projectToday(const Workload &workload, double rateShift)
{
    return run(todaysReaders(workload), never, 0, rateShift);
}

std::optional<double> lossToday(const Workload &workload, Millis retention)
{
    std::optional<double> soonest;
    for (const Reader &reader : todaysReaders(workload)) {
        if (reader.in == 0)
            continue;
        const double left = toSeconds(retention) - reader.backlog / reader.in;
        if (left <= 0 || reader.rate < reader.in)
            soonest = std::min(soonest.value_or(never),
                               left <= 0 ? 0 : left / (1 - reader.rate / reader.in));
    }
    return soonest;
}

} // namespace lagwarden
