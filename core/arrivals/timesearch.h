// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/baseline.h"
#include "core/arrivals/loggrowth.h"

/// Dates offsets and rebuilds past produce rates from timestamp look-ups, with no record read.
namespace lagwarden {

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

/// Finds each offset's timestamp to within a few percent of its age. It gives nothing where
/// timestamps are missing, wrong or out of order.
std::vector<std::optional<Millis>> bracketStamps(ClusterInspector &inspector,
                                                 const std::vector<Sought> &sought,
                                                 const std::stop_token &stop);

struct RebuiltRates
{
    std::vector<RateSpan> spans;
    std::vector<std::vector<Mark>> marks; ///< There is one list for each partition asked about.
};

/// Finds the produce rate of these partitions together over the three hours before `until`, as far
/// back as all their logs reach. Returns nothing if a look-up failed.
std::optional<RebuiltRates> rebuildRates(ClusterInspector &inspector,
                                         const std::vector<LogExtent> &logs, Millis until,
                                         const std::stop_token &stop);

/// What timestamps say of the pauses on one partition, which stands for its topic.
struct Pauses
{
    LogExtent log;
    TopicConfig config;
    bool looksBack = false; ///< Look through the last day even if it has not fallen silent.
    /// It had more than one burst of records in the last hour, has had none lately, and makes no
    /// such pauses as a rule.
    bool fellSilent = false;
    /// Records arrived from an hour before this time of day until an hour after.
    bool flowedYesterday = false;
    /// The longest pause of the last day that has ended. Nights are left out if it flowed
    /// yesterday.
    Millis longest{};

    static constexpr Millis night = 1h;
    static constexpr qint64 maxLookUps = 30;
};

void findPauses(ClusterInspector &inspector, std::vector<Pauses> &logs,
                const std::stop_token &stop);

} // namespace lagwarden
