// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"
#include "core/change/remedy.h"
#include "core/runbook/runbook.h"

namespace lagwarden {

/// When and how far to scale. Counts are of members.
struct ScalingPolicy
{
    double outAbove = 100'000;
    double inBelow = 10'000;
    Millis drainWithin = 5min;
    int min = 2;
    int max = 50;
    int stepOut = 5;
    int stepIn = 1;
    Millis checkEvery = 30s;
    Millis coolDown = 1min;
    int perReplica = 1;
    std::optional<double> downstreamLimit;
    std::optional<double> consumerRate; ///< Used when the group's own rate cannot be measured.

    /// Takes the defaults, then the runbook's facts, and then what was asked for.
    static ScalingPolicy of(const Arguments &arguments, const Runbook *runbook);
};

struct ScalingAdvice
{
    enum Kind { Out, In, Hold, WillNotHelp, Unknown };

    Kind kind = Unknown;
    QString text;
    int next = 0; ///< The number of members after one step.
};

/// What someone who has watched the group through earlier steps knows.
struct ScalingMemory
{
    std::optional<Millis> timeLeft; ///< The time left to drain a backlog that passed the threshold.
    std::optional<double> consumerRate;
};

ScalingAdvice adviseScaling(const GroupLag &group, const ScalingPolicy &policy,
                            const ScalingMemory &memory = {});

/// Wraps adviseScaling() for Remedy::advise.
Advice scalingAdvice(const Arguments &arguments, const GroupLag &group, const Runbook *runbook);

/// The finding which says that more consumers will not help; null if there is none.
const Finding *findingAgainstScaling(const GroupLag &group);

} // namespace lagwarden
