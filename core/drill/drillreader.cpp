// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillreader.h"

#include "core/drill/drillinspector.h"
#include "core/drill/drillwriter.h"

namespace lagwarden::drill {

DrillReader::DrillReader(Scenario scenario, Clock clock)
    : m_stage(std::make_shared<Stage>(std::move(scenario), std::move(clock)))
{}

void DrillReader::setSpeed(double speed)
{
    const std::scoped_lock lock(m_stage->mutex);
    m_stage->setSpeed(speed);
}

Snapshot DrillReader::sweep(const Attention &attention, const std::stop_token &)
{
    const std::scoped_lock lock(m_stage->mutex);
    return m_stage->snapshot(attention);
}

std::optional<Snapshot> DrillReader::sweepPast(const Attention &attention)
{
    const std::scoped_lock lock(m_stage->mutex);
    return m_stage->pastSnapshot(attention);
}

std::unique_ptr<ClusterInspector> DrillReader::makeInspector() const
{
    return std::make_unique<DrillInspector>(m_stage);
}

std::unique_ptr<ClusterWriter> DrillReader::makeWriter() const
{
    return std::make_unique<DrillWriter>(m_stage);
}

} // namespace lagwarden::drill
