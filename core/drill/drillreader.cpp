// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillreader.h"

namespace lagwarden::drill {

DrillReader::DrillReader(Scenario scenario, Clock clock)
    : m_scenario(std::move(scenario))
    , m_clock(std::move(clock))
    , m_origin(m_clock() + -m_scenario.opensAt)
    , m_cluster(m_scenario.seed, m_scenario.noise)
{}

Snapshot DrillReader::sweep(const Attention &attention, const std::stop_token &)
{
    const Instant now = m_clock();
    advanceTo(elapsed(m_origin, now));
    return m_cluster.snapshot(attention, now);
}

std::optional<Snapshot> DrillReader::sweepPast(const Attention &attention)
{
    if (m_time + pastPace >= m_scenario.opensAt)
        return std::nullopt;
    advanceTo(m_time + pastPace);
    return m_cluster.snapshot(attention, m_origin + m_time);
}

void DrillReader::advanceTo(Millis time)
{
    const auto runUntil = [this](Millis until) {
        m_cluster.advance(until - m_time);
        m_time = std::max(m_time, until);
    };
    for (; m_nextStep < m_scenario.steps.size() && m_scenario.steps[m_nextStep].at <= time;
         ++m_nextStep) {
        runUntil(m_scenario.steps[m_nextStep].at);
        m_scenario.steps[m_nextStep].apply(m_cluster);
    }
    runUntil(time);
}

} // namespace lagwarden::drill
