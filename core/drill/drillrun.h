// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/scenario.h"

#include <mutex>

namespace lagwarden::drill {

/// A scenario played against a clock, shared by the drill's reader, inspectors and writer. Hold
/// `mutex` for every use.
class DrillRun
{
public:
    DrillRun(Scenario scenario, Clock clock);

    /// Runs the simulation up to the present.
    Snapshot snapshot(const SweepScope &sweepScope);
    std::optional<Snapshot> pastSnapshot(const SweepScope &sweepScope);
    void setSpeed(double speed);
    Millis originUtc() const { return m_origin.utc; }

    SimulatedCluster cluster;
    std::mutex mutex;

private:
    Instant now() const;
    Snapshot snapshotAt(Instant at, const SweepScope &sweepScope);

    Scenario m_scenario;
    Clock m_clock;
    Instant m_origin;
    size_t m_nextStep = 0;
    bool m_hasOpened = false;
    double m_speed = 1;
    Instant m_speedSetAt;
    Millis m_lead{}; ///< How far the drill was ahead of the clock at `m_speedSetAt`.
};

} // namespace lagwarden::drill
