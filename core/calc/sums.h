// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QString>

#include <optional>

namespace lagwarden {

/// The capacity calculator's inputs. Rates are records a second, spread evenly over the partitions.
struct CalcInputs
{
    std::optional<double> backlog;
    std::optional<double> produceRate; ///< Taken as 0 where a sum needs it.
    std::optional<double> consumeRate; ///< Overrides consumers times their rate.
    std::optional<double> consumerRate;
    std::optional<int> consumers;
    std::optional<int> partitions;
    std::optional<Millis> target;
    std::optional<double> peakRate;
    double safety = 1.5;
    std::optional<double> downstreamLimit;
};

/// The figures that follow from the inputs given. Times are in seconds.
struct CalcResults
{
    std::optional<double> capacity;
    std::optional<bool> drains;
    std::optional<double> drain;
    std::optional<double> processed; ///< The time to read today's backlog alone.
    std::optional<double> growthPerMinute;
    std::optional<double> consumersNeeded;
    std::optional<double> consumersUseful;
    std::optional<double> idleConsumers;
    std::optional<double> consumersForPeak;
    std::optional<double> partitionsToPlan;
    std::optional<double> largestBacklog;
    std::optional<double> timePerRecord;
    std::optional<double> utilisation;
    QString advice;
};

CalcResults calculate(const CalcInputs &givens);

} // namespace lagwarden
