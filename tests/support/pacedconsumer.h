// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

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
};

/// Real group members that read at a chosen rate, for as long as this object lives.
class PacedConsumers
{
public:
    PacedConsumers(const QString &bootstrap, const ConsumerPlan &plan, int members = 1);
    ~PacedConsumers();

    void setRate(double rate) { m_rate = rate; }

private:
    void run(const QString &bootstrap, const ConsumerPlan &plan, int number,
             const std::stop_token &stop);

    std::atomic<double> m_rate;
    std::vector<std::jthread> m_threads;
};

} // namespace lagwarden::testing
