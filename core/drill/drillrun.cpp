// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillrun.h"

namespace lagwarden::drill {

DrillRun::DrillRun(Scenario scenario, Clock clock)
    : cluster(scenario.seed, scenario.noise)
    , m_scenario(std::move(scenario))
    , m_clock(std::move(clock))
    , m_origin(m_clock() + -m_scenario.opensAt)
    , m_speedSetAt(m_origin)
{}

Instant DrillRun::now() const
{
    const Instant real = m_clock();
    return real
           + (m_lead + fromSeconds((m_speed - 1) * toSeconds(real.steady - m_speedSetAt.steady)));
}

void DrillRun::setSpeed(double speed)
{
    const Instant real = m_clock();
    m_lead += fromSeconds((m_speed - 1) * toSeconds(real.steady - m_speedSetAt.steady));
    m_speedSetAt = real;
    m_speed = speed;
}

Snapshot DrillRun::snapshot(const SweepScope &sweepScope)
{
    m_hasOpened = true;
    return snapshotAt(now(), sweepScope);
}

std::optional<Snapshot> DrillRun::pastSnapshot(const SweepScope &sweepScope)
{
    const Millis next = cluster.time() + ClusterReader::pastPace;
    // Playing the past takes time, which on a slow computer must not read as missed polls.
    const bool catchesUp = !m_hasOpened || m_lead > 0ms || m_speed > 1;
    if (next >= (catchesUp ? now().steady - m_origin.steady : m_scenario.opensAt))
        return std::nullopt;
    return snapshotAt(m_origin + next, sweepScope);
}

Snapshot DrillRun::snapshotAt(Instant at, const SweepScope &sweepScope)
{
    const Millis time = elapsed(m_origin, at);
    for (; m_nextStep < m_scenario.steps.size() && m_scenario.steps[m_nextStep].at <= time;
         ++m_nextStep) {
        cluster.advance(m_scenario.steps[m_nextStep].at - cluster.time());
        m_scenario.steps[m_nextStep].apply(cluster);
    }
    cluster.advance(time - cluster.time());
    return cluster.snapshot(sweepScope, at);
}

} // namespace lagwarden::drill
