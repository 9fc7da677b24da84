// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/store/frame.h"

#include <algorithm>

namespace lagwarden {
namespace {

Cell cellOf(const Totals &totals)
{
    Cell cell;
    if (totals.backlog.value())
        cell.backlog = double(totals.backlog.sum);
    cell.in = float(totals.in.value().value_or(Cell::unknown));
    cell.out = float(totals.out.value().value_or(Cell::unknown));
    if (totals.age())
        cell.age = float(toSeconds(*totals.age()));
    if (totals.backlog.value() && !totals.backlog.complete())
        cell.flags |= Cell::BacklogPartial;
    for (const Sum<double> *rate : {&totals.in, &totals.out}) {
        if (rate->isMeasuring())
            cell.flags |= Cell::RatesMeasuring;
        else if (rate->value() && !rate->complete())
            cell.flags |= Cell::RatesPartial;
    }
    return cell;
}

Cell cellOf(const PartitionLag &partition)
{
    Cell cell;
    if (partition.backlog)
        cell.backlog = double(*partition.backlog);
    cell.in = float(partition.in.perSecond.value_or(Cell::unknown));
    cell.out = float(partition.out.perSecond.value_or(Cell::unknown));
    if (partition.age.value)
        cell.age = float(toSeconds(*partition.age.value));
    if (partition.in.measuring || partition.out.measuring)
        cell.flags = Cell::RatesMeasuring;
    return cell;
}

} // namespace

Frame frameOf(const GroupLag &group)
{
    Frame frame{.total = cellOf(group.totals)};
    frame.rows.reserve(group.partitions.size());
    frame.cells.reserve(group.partitions.size());
    for (const PartitionLag &partition : group.partitions) {
        if (partition.topicLeft)
            continue;
        frame.rows.push_back({partition.id.topic, partition.id.partition});
        frame.cells.push_back(cellOf(partition));
    }
    return frame;
}

Frame frameOf(const Assessment &cluster)
{
    Frame frame{.total = cellOf(cluster.totals)};
    // Reading the groups in the order in which they lie is several times quicker.
    std::vector<size_t> placeOf(cluster.groups.size());
    for (size_t place = 0; const int index : cluster.orderByName())
        placeOf[size_t(index)] = place++;
    frame.rows.resize(cluster.groups.size());
    frame.cells.resize(cluster.groups.size());
    for (size_t index = 0; const GroupLag &group : cluster.groups)
        frame.cells[placeOf[index++]] = cellOf(group.totals);
    for (size_t index = 0; const GroupLag &group : cluster.groups)
        frame.rows[placeOf[index++]].name = group.name;
    return frame;
}

} // namespace lagwarden
