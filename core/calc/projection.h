// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/calc/workload.h"

namespace lagwarden {

/// The measures that the calculator tries out on a backlog.
struct RecoveryPlan
{
    int consumers = 0;
    double throttle = 0; ///< The share of production that is held back.
    double speedUp = 1;
    int addedPartitions = 0; ///< They are added to the busiest topic.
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
    double lastGrowth = 0;     ///< Records a second, after the last point.
    TopicPartition slowest;    ///< The heaviest partition of the consumer that finishes last.
    int sharesWith = 0;        ///< How many others that consumer reads.
    bool isDownstreamBound = false;
    int idleConsumers = 0;

    double backlogAt(double time) const;
    bool meets(Millis target) const { return drain && *drain <= toSeconds(target) * (1 + 1e-9); }
};

/// Projects the backlog under a plan, with every consumer working and no partition stuck.
/// `rateShift` is a share by which consumers are faster and producers slower.
Projection project(const Workload &workload, const RecoveryPlan &plan, double rateShift = 0);
/// Whether each partition would meet the target with a consumer to itself: a quick first test.
bool eachPartitionCould(const Workload &workload, const RecoveryPlan &plan, Millis target);
/// Projects the backlog with no change made, so with today's slow members and stopped partitions.
Projection projectToday(const Workload &workload, double rateShift = 0);

/// The seconds until retention reaches the slowest consumer, if all records came at today's rate.
std::optional<double> lossToday(const Workload &workload, Millis retention);

} // namespace lagwarden
