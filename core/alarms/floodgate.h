// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"

#include <deque>
#include <set>

namespace lagwarden {

/// Lets five messages a minute through, and sums the rest up in at most one more a minute.
class FloodGate
{
public:
    static constexpr size_t mostSingly = 5;
    static constexpr Millis window = 1min;

    /// Returns what to send now. Call it with none to let a summary out when its time has come.
    AlarmMessages pass(const AlarmMessages &messages, Millis now);
    /// All that is held back, at once.
    AlarmMessages flush();

private:
    std::deque<Millis> m_sentAt;
    std::optional<Millis> m_summedAt;
    AlarmMessages m_held;     ///< The latest of each alarm.
    std::set<QString> m_open; ///< Announced singly, so a pager needs its end singly too.
};

} // namespace lagwarden
