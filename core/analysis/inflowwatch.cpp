// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/inflowwatch.h"

#include "core/analysis/ratemeter.h"

namespace lagwarden {

void InflowWatch::note(const Topic &topic, Instant at, Millis pace)
{
    Mark now{0, at.utc};
    for (const PartitionLog &log : topic.partitions) {
        if (!log.end)
            return;
        now.offset += log.end->offset;
    }
    const Continuity link = continuity(std::exchange(m_readAt, at), at, pace);
    const bool hasGrown = now.offset > m_lastArrival.offset;
    if (link == Continuity::Broken || now.offset < m_lastArrival.offset
        || (link == Continuity::AfterGap && hasGrown)) {
        m_watchedSince = at.utc;
        m_runStart = m_lastArrival = now;
    } else if (hasGrown) {
        // The time before a topic's first record is no pause.
        const Millis pause = m_lastArrival.offset == 0 ? 0ms : now.time - m_lastArrival.time;
        if (pause > m_longestPause || now.time - m_longestPauseAt > 26h)
            std::tie(m_longestPause, m_longestPauseAt) = std::pair(pause, now.time);
        if (pause >= std::max(longPause, 2 * pace) || m_lastArrival.offset == 0)
            m_runStart = now;
        m_lastArrival = now;
    }
}

Inflow InflowWatch::inflow() const
{
    const Millis run = m_lastArrival.time - m_runStart.time;
    return {m_readAt ? m_readAt->utc - m_lastArrival.time : 0ms, run,
            run > 0ms ? double(m_lastArrival.offset - m_runStart.offset) / toSeconds(run) : 0,
            m_longestPause};
}

} // namespace lagwarden
