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
        std::optional<int> owner; ///< Today's.
        bool isStopped = false;
    };

    std::vector<Load> loads; ///< By topic, then number.
    int consumers = 0;
    double consumerRate = 0;
    std::vector<double> ownerRates; ///< What each member reads today, where that is all it can.
    bool spreadsTopics = false;     ///< Assigned as one list, rather than topic by topic.
    Millis rebalance{};             ///< The pause when consumers or partitions are added.

    double backlog() const;
    double in() const;
    const Load &hottest() const;

    static Workload even(double backlog, double in, int partitions);
    /// Nothing for a group with no backlog that can be read.
    static std::optional<Workload> of(const GroupLag &group);

    /// These keep the skew.
    void scaleBacklog(double backlog);
    void scaleProduction(double in);
    /// Moves production to or from the other partitions, and backlog with it if that is even.
    void setHottest(double in);
};

} // namespace lagwarden
