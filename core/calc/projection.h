// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/workload.h"

namespace lagwarden {

struct RecoveryPlan
{
    int consumers = 0;
    double throttle = 0; ///< The share of production that is held back.
    double speedUp = 1;
    int addedPartitions = 0; ///< To the busiest topic.
    std::optional<double> downstreamLimit;

    bool operator==(const RecoveryPlan &) const = default;
};

/// How a backlog develops. Times are seconds from now.
struct Projection
{
    struct Point
    {
        double time = 0;
        double backlog = 0;
    };

    std::optional<double> drain;
    std::vector<Point> points; ///< Straight lines join them.
    double lastGrowth = 0;     ///< After the last point.
    TopicPartition slowest;    ///< The heaviest partition of the consumer that finishes last.
    int sharesWith = 0;        ///< How many others that consumer reads.
    bool isDownstreamBound = false;
    int idleConsumers = 0;

    double backlogAt(double time) const;
    bool meets(Millis target) const { return drain && *drain <= toSeconds(target) * (1 + 1e-9); }
};

/// With every consumer working, and no partition stuck. `luck` makes consumers that share faster
/// and producers that share slower.
Projection project(const Workload &workload, const RecoveryPlan &plan, double luck = 0);
/// Whether each partition would meet the target with a consumer to itself: a quick first test.
bool eachPartitionCould(const Workload &workload, const RecoveryPlan &plan, Millis target);
/// As things are, with today's slow members and stopped partitions.
Projection projectToday(const Workload &workload, double luck = 0);

/// When retention reaches today's slowest consumer, if all its records came at today's rate.
std::optional<double> lossToday(const Workload &workload, Millis retention);

} // namespace lagwarden
