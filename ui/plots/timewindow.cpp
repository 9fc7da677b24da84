// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/timewindow.h"

#include "core/report/scales.h"

#include <algorithm>

namespace lagwarden {
namespace {

constexpr Millis shortestSpan = 30s;
constexpr Millis longestSpan = 7 * 24h;

Millis scaled(Millis span, double factor)
{
    return Millis(qint64(double(span.count()) * factor));
}

} // namespace

void TimeWindow::fitHistory(Millis firstSample)
{
    m_firstSample = firstSample;
    if (m_chosen || !isLive())
        return;
    m_span = m_preset =
        *std::lower_bound(presets.begin(), presets.begin() + 2, m_liveEnd - firstSample);
}

void TimeWindow::choosePreset(size_t index)
{
    m_preset = presets.at(index);
    m_chosen = true;
    goLive();
}

void TimeWindow::goLive()
{
    m_span = m_preset;
    m_heldEnd.reset();
}

void TimeWindow::zoom(double factor, Millis anchor)
{
    const Millis span = std::clamp(scaled(m_span, factor), shortestSpan, longestSpan);
    m_heldEnd = anchor + scaled(end() - anchor, toSeconds(span) / toSeconds(m_span));
    m_span = span;
    pan(0ms);
}

void TimeWindow::pan(Millis by)
{
    m_heldEnd = std::clamp(end() + by, std::min(m_liveEnd - longestSpan, m_firstSample + m_span),
                           m_liveEnd);
}

std::vector<Millis> TimeWindow::ticks(int max) const
{
    return roundTimes(begin(), end(), max);
}

} // namespace lagwarden
