// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/simulatedcluster.h"

namespace lagwarden::drill {

/// What happens to a simulated cluster, and when.
struct Scenario
{
    struct Step
    {
        Millis at{}; ///< The time since the start of the simulation.
        std::function<void(SimulatedCluster &)> apply;
    };

    QString summary;
    quint64 seed = 1;
    double noise = 0;
    Millis opensAt{}; ///< How much has already happened when watching begins.
    std::vector<Step> steps;
};

QStringList scenarioNames();
Result<Scenario> loadScenario(const QString &name);

} // namespace lagwarden::drill
