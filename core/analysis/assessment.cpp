// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/assessment.h"

#include <algorithm>

namespace lagwarden {

void Totals::add(const PartitionLag &partition)
{
    // With no commit the position is unknown, but an empty log leaves nothing to read anywhere.
    const bool empty = partition.atMost == 0;
    backlog.add(empty ? std::optional<qint64>(0) : partition.backlog);
    in.add(partition.in.perSecond, partition.in.measuring);
    const Rate &read = empty ? partition.in : partition.out;
    out.add(read.perSecond, read.measuring);
    const bool hasBoth = partition.in.perSecond && read.perSecond;
    net.add(hasBoth ? std::optional(*partition.in.perSecond - *read.perSecond) : std::nullopt,
            partition.in.measuring || read.measuring);
    lost += partition.lost.value_or(0);
}

bool Totals::isSteady() const
{
    constexpr double rateNoise = 0.05;
    return std::abs(growth().value_or(0)) <= rateNoise * in.sum;
}

Severity severityOf(Condition condition)
{
    if (condition <= Condition::OutOfRange)
        return Severity::Critical;
    if (condition <= Condition::Draining)
        return Severity::Warning;
    return condition <= Condition::Unsupported ? Severity::Unknown : Severity::Normal;
}

const GroupLag *Assessment::find(const QString &group) const
{
    const auto found = std::ranges::find(groups, group, &GroupLag::name);
    return found == groups.end() ? nullptr : &*found;
}

} // namespace lagwarden
