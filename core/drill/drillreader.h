// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/stage.h"

namespace lagwarden::drill {

/// A drill behind the interface of a real cluster.
class DrillReader final : public ClusterReader
{
public:
    explicit DrillReader(Scenario scenario, Clock clock = Instant::now);

    Snapshot sweep(const Attention &attention, const std::stop_token &stop) override;
    std::optional<Snapshot> sweepPast(const Attention &attention) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    std::unique_ptr<ClusterWriter> makeWriter() const override;
    void setSpeed(double speed) override;

    Stage &stage() { return *m_stage; }
    SimulatedCluster &cluster() { return m_stage->cluster; }

private:
    std::shared_ptr<Stage> m_stage;
};

} // namespace lagwarden::drill
