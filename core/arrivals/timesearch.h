// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/baseline.h"
#include "core/arrivals/loggrowth.h"

/// What timestamp look-ups can tell, with no record read.
namespace lagwarden {

/// A partition as one sweep saw it.
struct LogExtent
{
    TopicPartition partition;
    int leader = 0;
    qint64 start = 0;
    Mark end;
};

struct Sought
{
    LogExtent log;
    qint64 offset = 0;
};

/// The stamp of each offset to within a few percent of its age, or nothing where stamps are
/// missing, wrong or out of order.
std::vector<std::optional<Millis>> bracketStamps(ClusterInspector &inspector,
                                                 const std::vector<Sought> &sought,
                                                 const std::stop_token &stop);

struct RebuiltRates
{
    std::vector<RateSpan> spans;
    std::vector<std::vector<Mark>> marks; ///< For each partition asked about.
};

/// The produce rate of these partitions together over the three hours before `until`, as far
/// back as all their logs reach. Nothing when a look-up failed.
std::optional<RebuiltRates> rebuildRates(ClusterInspector &inspector,
                                         const std::vector<LogExtent> &logs, Millis until,
                                         const std::stop_token &stop);

} // namespace lagwarden
