// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/scenario.h"

namespace lagwarden::drill {

/// Plays a scenario against a clock, behind the interface of a real cluster.
class DrillReader final : public ClusterReader
{
public:
    explicit DrillReader(Scenario scenario, Clock clock = Instant::now);

    Snapshot sweep(const Attention &attention, const std::stop_token &stop) override;
    std::optional<Snapshot> sweepPast(const Attention &attention) override;

    SimulatedCluster &cluster() { return m_cluster; }

private:
    void advanceTo(Millis time);

    Scenario m_scenario;
    Clock m_clock;
    Instant m_origin;
    SimulatedCluster m_cluster;
    Millis m_time{};
    size_t m_nextStep = 0;
};

} // namespace lagwarden::drill
