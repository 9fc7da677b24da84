// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/timesearch.h"

#include <QDeadlineTimer>

namespace lagwarden {

/// One partition's end offset over time, from look-ups by timestamp. Times are UTC.
class EndCurve
{
public:
    struct Point
    {
        qint64 offset = 0;
        Millis nextAt{};           ///< When the record at that offset came.
        bool isUpperBound = false; ///< Records before it may have been deleted or compacted.
    };

    using CommitAt = std::function<std::optional<qint64>(Millis)>;

    /// Returns nothing where it is not known. The end is never below the group's commit at that
    /// time, which settles a mere upper bound if it has reached it.
    std::optional<qint64> at(Millis time, const CommitAt &commitAt) const;

    std::map<Millis, Point> points;
};

struct TracedTopic
{
    std::vector<LogExtent> logs;
    TopicConfig config;
    /// There is one for each log. All are empty if the timestamps are missing or in the future.
    std::vector<EndCurve> curves;
    bool hasWrongStamps = false;
};

/// Fills in the curves between two times: closely of late and where a rate changes, and sparsely
/// elsewhere. `lookUps` counts one for each partition and time, and is lowered by what is spent.
void traceEnds(ClusterInspector &inspector, std::map<QString, TracedTopic> &topics, Millis from,
               Millis to, qint64 &lookUps, QDeadlineTimer deadline, const std::stop_token &stop);

} // namespace lagwarden
