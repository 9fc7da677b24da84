// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/simulatedcluster.h"

namespace lagwarden::testing {

/// Three groups that keep up, each on the topic of its name.
inline void stageCalm(drill::SimulatedCluster &cluster)
{
    for (const QString name : {"billing", "mail", "search"}) {
        cluster.setPartitions(name, 4);
        cluster.setProduceRate(name, 300);
        cluster.setConsumers(name, {name}, {2, 1000, 1s});
    }
}

/// The same, with no consumers for billing, which is far behind.
inline void stageStopped(drill::SimulatedCluster &cluster)
{
    stageCalm(cluster);
    cluster.commitAllAtEnd("billing");
    for (int number = 0; number < 4; ++number)
        cluster.commit("billing", {"billing", number}, 0);
    cluster.setRunning("billing", false);
}

} // namespace lagwarden::testing
