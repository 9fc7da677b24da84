// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

constexpr int maxPartitions = 100'000;

/// A group as the calculator sees it.
struct Workload
{
    struct Load
    {
        TopicPartition id;
        double backlog = 0;
        double in = 0;
        std::optional<int> owner; ///< The member that reads it today.
        bool isStopped = false;
    };

    std::vector<Load> loads; ///< Sorted by topic, then partition.
    int consumers = 0;
    double consumerRate = 0;
    std::vector<double> ownerRates; ///< What each member reads today, where that is all it can.
    bool spreadsTopics = false;     ///< Assigned as one list, rather than topic by topic.
    Millis rebalance{};             ///< The pause when consumers or partitions are added.

    double backlog() const;
    double in() const;
    const Load &hottest() const;

    static Workload even(double backlog, double in, int partitions);
    /// Returns nothing if the group's backlog cannot be read, or if it is a share group.
    static std::optional<Workload> of(const GroupLag &group);

    /// These two set a new total, and keep each partition's share of it.
    void scaleBacklog(double backlog);
    void scaleProduction(double in);
    /// Sets the hottest partition's rate, and keeps the total. An even backlog is shared out alike.
    void setHottest(double in);
};

} // namespace lagwarden
