// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

/// Follows the runs and pauses in which records arrive on one topic.
class InflowWatch
{
public:
    void note(const Topic &topic, Instant at, Millis pace);
    Inflow inflow() const;
    /// The UTC time since which all of the topic has been seen without a break.
    Millis watchedSince() const { return m_readAt ? m_watchedSince : Millis::max(); }

    /// A shorter pause neither ends a run nor means that the producers have stopped.
    static constexpr Millis longPause = 45s;

private:
    std::optional<Instant> m_readAt;
    Millis m_watchedSince{};
    Mark m_runStart; ///< These two have the sum of the end offsets.
    Mark m_lastArrival;
    Millis m_longestPause{};
    Millis m_longestPauseAt{};
};

} // namespace lagwarden
