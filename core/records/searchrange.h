// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

namespace lagwarden {

/// One end of a search: an offset, a UTC time, or neither.
struct SearchBound
{
    std::optional<qint64> offset;
    std::optional<Millis> time;

    /// Reads an offset, a date and time, or how long ago, as in `15m`. Empty text is no bound.
    static Result<SearchBound> parse(const QString &text, Millis now);
};

/// Where to search. Both ends are included.
struct SearchRange
{
    QString group; ///< Without `from`, the search begins at this group's commits.
    /// With no partitions, the whole topic. With no topics, all of the group's.
    std::map<QString, std::set<int>> topics;
    SearchBound from;
    SearchBound to;
};

struct SearchPlan
{
    std::vector<ScanRange> ranges;
    std::vector<Failure> gaps; ///< These tell what cannot be searched.
    /// By topic: a few short runs, from which its usual format can be told.
    std::map<QString, std::vector<RecordQuery>> samples;
    Offsets logEnds;

    /// Producers stamp records out of order, so a range up to a time goes on until this many
    /// offsets in a row lie past that time.
    static constexpr qint64 lateRun = 1000;
};

/// Turns the range into offsets, up to the logs' present ends.
Result<SearchPlan> planSearch(ClusterInspector &inspector, const SearchRange &range,
                              const std::stop_token &stop);

} // namespace lagwarden
