// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/simulatedlog.h"

#include <algorithm>

namespace lagwarden::drill {

void SimulatedLog::write(double records, Millis from, Millis to)
{
    if (records == 0)
        return;
    if (m_levels.empty() || m_levels.back().time < from)
        m_levels.push_back({from, m_end});
    m_end += records;
    const bool extendsLast = from < to && m_levels.size() > 1 && to - m_levels.end()[-2].time <= 10s
                             && m_levels.end()[-2].end < m_levels.back().end;
    if (extendsLast)
        m_levels.pop_back();
    m_levels.push_back({to, m_end});
}

void SimulatedLog::deleteBefore(qint64 offset)
{
    m_start = std::clamp(offset, m_start, qint64(m_end));
    while (m_levels.size() > 2 && m_levels[1].end <= double(m_start))
        m_levels.erase(m_levels.begin());
}

void SimulatedLog::expire(Millis olderThan, Millis segment)
{
    if (olderThan > 0ms)
        deleteBefore(firstFrom(olderThan - olderThan % segment));
}

void SimulatedLog::coarsen(size_t maxLevels)
{
    if (m_levels.size() <= maxLevels)
        return;
    size_t kept = 0;
    for (size_t i = 0; i < m_levels.size(); i += i < maxLevels / 2 ? 2 : 1)
        m_levels[kept++] = m_levels[i];
    m_levels.resize(kept);
}

Millis SimulatedLog::stampOf(qint64 offset) const
{
    const auto written = double(offset + 1);
    const auto after = std::ranges::lower_bound(m_levels, written, {}, &Level::end);
    const Level &before = after[-1];
    return before.time
           + fromSeconds(toSeconds(after->time - before.time) * (written - before.end)
                         / (after->end - before.end));
}

qint64 SimulatedLog::firstFrom(Millis time) const
{
    const auto after = std::ranges::lower_bound(m_levels, time, {}, &Level::time);
    if (after == m_levels.end())
        return qint64(m_end);
    if (after == m_levels.begin())
        return m_start;
    const Level &before = after[-1];
    const double share = toSeconds(time - before.time) / toSeconds(after->time - before.time);
    return std::max(m_start, qint64(before.end + share * (after->end - before.end)));
}

} // namespace lagwarden::drill
