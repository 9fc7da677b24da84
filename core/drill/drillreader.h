// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillrun.h"

namespace lagwarden::drill {

/// Presents a drill, a simulated cluster for practice, through the interface of a real one.
class DrillReader final : public ClusterReader
{
public:
    explicit DrillReader(Scenario scenario, Clock clock = Instant::now);

    Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) override;
    std::optional<Snapshot> sweepPast(const SweepScope &sweepScope) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    std::unique_ptr<ClusterWriter> makeWriter() const override;
    std::shared_ptr<ConnectApi> ownConnect() const override;
    std::shared_ptr<KubernetesApi> ownKubernetes() const override;
    void setSpeed(double speed) override;

    DrillRun &run() { return *m_run; }
    SimulatedCluster &cluster() { return m_run->cluster; }

private:
    std::shared_ptr<DrillRun> m_run;
};

} // namespace lagwarden::drill
