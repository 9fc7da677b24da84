// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

#include <QStringList>

#include <atomic>
#include <thread>

namespace lagwarden::testing {

struct ConsumerPlan
{
    enum Kind {
        Classic,
        Kip848,
        Memberless, ///< Assigns itself every partition and commits without joining, as Flink does.
    };

    QString group;
    QStringList topics;
    double rate = 0; ///< The most records a second that one member reads. At 0 it never commits.
    Kind kind = Classic;
    Millis commitInterval = 1s;
    bool fetchesLittle = true; ///< So that partitions take short turns. Otherwise, the defaults.
    bool startsAtEnd = false;
};

/// Real group members that read at a chosen rate, for as long as this object lives.
class PacedConsumers
{
public:
    PacedConsumers(const QString &bootstrap, const ConsumerPlan &plan, int members = 1);
    ~PacedConsumers();

    void setRate(double rate) { m_rate = rate; }
    /// Member c-1 reads at this share of the rate.
    void setFirstMemberSpeed(double share) { m_firstSpeed = share; }
    /// Whoever holds this partition passes over its records without committing them.
    void setStuck(int partition) { m_stuck = partition; }

private:
    void run(const QString &bootstrap, const ConsumerPlan &plan, int number,
             const std::stop_token &stop);

    std::atomic<double> m_rate;
    std::atomic<double> m_firstSpeed = 1;
    std::atomic<int> m_stuck = -1;
    std::vector<std::jthread> m_threads;
};

/// Joins the group, commits nothing, and gives the first record that it gets from each partition.
std::map<int, Mark> firstRecordsRead(const QString &bootstrap, const ConsumerPlan &plan,
                                     size_t partitions);

} // namespace lagwarden::testing
