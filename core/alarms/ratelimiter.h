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
    /// Limits the ends sent singly in a minute for alarms that another process or run announced.
    static constexpr size_t maxForeignEnds = 50;
    static constexpr Millis window = 1min;

    /// Returns what to send now. Call it with none to let a summary out when its time has come.
    AlarmMessages pass(const AlarmMessages &messages, Millis now);
    /// Returns all that is held back, without waiting for its time.
    AlarmMessages flush();

private:
    bool endsSingly(const QString &key, Millis now);
    void leaveSummaries(const AlarmMessage &end, AlarmMessages &passing);

    std::deque<Millis> m_sentAt;
    std::deque<Millis> m_foreignEndsAt;
    std::optional<Millis> m_summedAt;
    AlarmMessages m_held;                             ///< Each alarm's latest unsent message.
    std::set<QString> m_open;                         ///< The alarms announced singly.
    std::set<QString> m_seen;                         ///< The alarms raised, however announced.
    std::map<QString, std::set<QString>> m_summaries; ///< Each summary's uncleared alarms.
};

} // namespace lagwarden
