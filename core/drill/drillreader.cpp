// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillreader.h"

namespace lagwarden::drill {

DrillReader::DrillReader(Scenario scenario, Clock clock)
    : m_scenario(std::move(scenario))
    , m_clock(std::move(clock))
    , m_origin(m_clock() + -m_scenario.opensAt)
    , m_stage(std::make_shared<Stage>())
    , m_speedSetAt(m_origin)
{
    m_stage->cluster = SimulatedCluster(m_scenario.seed, m_scenario.noise);
    m_stage->originUtc = m_origin.utc;
}

Instant DrillReader::now() const
{
    const Instant real = m_clock();
    return real
           + (m_lead + fromSeconds((m_speed - 1) * toSeconds(real.steady - m_speedSetAt.steady)));
}

void DrillReader::setSpeed(double speed)
{
    const Instant real = m_clock();
    m_lead += fromSeconds((m_speed - 1) * toSeconds(real.steady - m_speedSetAt.steady));
    m_speedSetAt = real;
    m_speed = speed;
}

Snapshot DrillReader::sweep(const Attention &attention, const std::stop_token &)
{
    return snapshotAt(now(), attention);
}

std::optional<Snapshot> DrillReader::sweepPast(const Attention &attention)
{
    const Millis next = m_stage->cluster.time() + pastPace;
    if (next >= (m_lead > 0ms || m_speed > 1 ? now().steady - m_origin.steady : m_scenario.opensAt))
        return std::nullopt;
    return snapshotAt(m_origin + next, attention);
}

std::unique_ptr<ClusterInspector> DrillReader::makeInspector() const
{
    return std::make_unique<DrillInspector>(m_stage);
}

Snapshot DrillReader::snapshotAt(Instant at, const Attention &attention)
{
    const std::scoped_lock lock(m_stage->mutex);
    SimulatedCluster &cluster = m_stage->cluster;
    const Millis time = elapsed(m_origin, at);
    for (; m_nextStep < m_scenario.steps.size() && m_scenario.steps[m_nextStep].at <= time;
         ++m_nextStep) {
        cluster.advance(m_scenario.steps[m_nextStep].at - cluster.time());
        m_scenario.steps[m_nextStep].apply(cluster);
    }
    cluster.advance(time - cluster.time());
    return cluster.snapshot(attention, at);
}

} // namespace lagwarden::drill
