// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/calc/workload.h"

#include <algorithm>
#include <numeric>

namespace lagwarden {

namespace {

using Load = Workload::Load;

double sumOf(const std::vector<Load> &loads, double Load::*field)
{
    return std::accumulate(loads.begin(), loads.end(), 0.0,
                           [field](double sum, const Load &load) { return sum + load.*field; });
}

void scale(std::vector<Load> &loads, double Load::*field, double total)
{
    const double before = sumOf(loads, field);
    for (Load &load : loads)
        load.*field = before > 0 ? load.*field * total / before : total / double(loads.size());
}

} // namespace

double Workload::backlog() const
{
    return sumOf(loads, &Load::backlog);
}

double Workload::in() const
{
    return sumOf(loads, &Load::in);
}

const Load &Workload::hottest() const
{
    return *std::ranges::max_element(loads, {}, &Load::in);
}

Workload Workload::even(double backlog, double in, int partitions)
{
    Workload workload;
    for (int number = 0; number < partitions; ++number)
        workload.loads.push_back({{{}, number}, backlog / partitions, in / partitions});
    return workload;
}

std::optional<Workload> Workload::of(const GroupLag &group)
{
    if (group.protocol == GroupProtocol::Share) // Its members do not divide the partitions.
        return std::nullopt;
    Workload workload{.consumers = int(group.members.size()),
                      .consumerRate = group.capacity.perMember.value_or(0),
                      .ownerRates = group.capacity.atFullSpeed,
                      .spreadsTopics = group.protocol == GroupProtocol::Consumer};
    for (const PartitionLag &row : group.partitions) {
        if (!row.topicLeft && row.backlog)
            workload.loads.push_back({row.id, double(*row.backlog), row.in.perSecond.value_or(0),
                                      row.member, row.isStopped});
    }
    return workload.loads.empty() ? std::nullopt : std::optional(workload);
}

void Workload::scaleBacklog(double backlog)
{
    scale(loads, &Load::backlog, backlog);
}

void Workload::scaleProduction(double in)
{
    scale(loads, &Load::in, in);
}

void Workload::setHottest(double in)
{
    const double total = this->in();
    const auto hot = std::ranges::max_element(loads, {}, &Load::in);
    if (loads.size() == 1 || total == 0)
        return;
    const bool isEven = std::ranges::all_of(
        loads, [&hot](const Load &load) { return load.backlog == hot->backlog; });
    const double backlog = this->backlog();
    for (Load &load : loads) {
        load.in = &load == &*hot ? in : (total - in) / double(loads.size() - 1);
        if (isEven)
            load.backlog = backlog * load.in / total;
    }
}

} // namespace lagwarden
