// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillinspector.h"
#include "core/drill/scenario.h"

namespace lagwarden::drill {

/// Plays a scenario against a clock, behind the interface of a real cluster.
class DrillReader final : public ClusterReader
{
public:
    explicit DrillReader(Scenario scenario, Clock clock = Instant::now);

    Snapshot sweep(const Attention &attention, const std::stop_token &stop) override;
    std::optional<Snapshot> sweepPast(const Attention &attention) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    void setSpeed(double speed) override;

    SimulatedCluster &cluster() { return m_stage->cluster; }

private:
    Instant now() const;
    Snapshot snapshotAt(Instant at, const Attention &attention);

    Scenario m_scenario;
    Clock m_clock;
    Instant m_origin;
    std::shared_ptr<Stage> m_stage;
    size_t m_nextStep = 0;
    double m_speed = 1;
    Instant m_speedSetAt;
    Millis m_lead{}; ///< How far the drill was ahead of the clock then.
};

} // namespace lagwarden::drill
