// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmmessage.h"

#include <deque>
#include <set>

namespace lagwarden {

/// Lets five messages a minute through, and sums the rest up in at most one more a minute.
/// What a pager has opened under a key, an alarm's or a summary's, is resolved under that key.
class RateLimiter
{
public:
    static constexpr size_t maxSingly = 5;
    /// Of the ends of alarms that another process, or an earlier run, has announced.
    static constexpr size_t maxForeignEnds = 50;
    static constexpr Millis window = 1min;

    /// Returns what to send now. Call it with none to let a summary out when its time has come.
    AlarmMessages pass(const AlarmMessages &messages, Millis now);
    /// All that is held back, at once.
    AlarmMessages flush();

private:
    bool endsSingly(const QString &key, Millis now);
    void leaveSummaries(const AlarmMessage &end, AlarmMessages &passing);

    std::deque<Millis> m_sentAt;
    std::deque<Millis> m_foreignEndsAt;
    std::optional<Millis> m_summedAt;
    AlarmMessages m_held;                             ///< The latest of each alarm.
    std::set<QString> m_open;                         ///< Announced singly.
    std::set<QString> m_seen;                         ///< Raised in any way.
    std::map<QString, std::set<QString>> m_summaries; ///< The alarms of each that still stand.
};

} // namespace lagwarden
