// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <array>
#include <optional>
#include <vector>

namespace lagwarden {

/// The stretch of time on screen. It follows the newest sample until it is zoomed, panned or
/// paused.
class TimeWindow
{
public:
    static constexpr std::array<Millis, 6> presets{5min, 15min, 1h, 2h, 6h, 24h};

    Millis begin() const { return end() - m_span; }
    Millis end() const { return m_heldEnd.value_or(m_liveEnd); }
    Millis span() const { return m_span; }
    bool isLive() const { return !m_heldEnd; }

    void follow(Millis newest) { m_liveEnd = newest; }
    /// Until a range is chosen, the window grows with the history, up to an hour.
    void fitHistory(Millis firstSample);
    void choosePreset(size_t index);
    void goLive();
    void pause() { m_heldEnd = end(); }
    /// `anchor` stays where it is on screen.
    void zoom(double factor, Millis anchor);
    void pan(Millis by);

    /// Returns at most `max` round UTC times for the axis.
    std::vector<Millis> ticks(int max) const;

private:
    Millis m_span = presets.front();
    Millis m_preset = presets.front();
    Millis m_liveEnd{};
    Millis m_firstSample = 200 * 365 * 24h;
    std::optional<Millis> m_heldEnd;
    bool m_chosen = false;
};

} // namespace lagwarden
