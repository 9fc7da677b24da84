// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillreader.h"

#include "core/drill/drillinspector.h"
#include "core/drill/drillsurroundings.h"
#include "core/drill/drillwriter.h"

namespace lagwarden::drill {

DrillReader::DrillReader(Scenario scenario, Clock clock)
    : m_run(std::make_shared<DrillRun>(std::move(scenario), std::move(clock)))
{}

void DrillReader::setSpeed(double speed)
{
    const std::scoped_lock lock(m_run->mutex);
    m_run->setSpeed(speed);
}

Snapshot DrillReader::sweep(const SweepScope &sweepScope, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    return m_run->snapshot(sweepScope);
}

std::optional<Snapshot> DrillReader::sweepPast(const SweepScope &sweepScope)
{
    const std::scoped_lock lock(m_run->mutex);
    return m_run->pastSnapshot(sweepScope);
}

std::unique_ptr<ClusterInspector> DrillReader::makeInspector() const
{
    return std::make_unique<DrillInspector>(m_run);
}

std::shared_ptr<ConnectApi> DrillReader::ownConnect() const
{
    return connectOf(m_run);
}

std::shared_ptr<KubernetesApi> DrillReader::ownKubernetes() const
{
    return kubernetesOf(m_run);
}

std::unique_ptr<ClusterWriter> DrillReader::makeWriter() const
{
    return std::make_unique<DrillWriter>(m_run);
}

} // namespace lagwarden::drill
