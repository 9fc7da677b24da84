// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/ratelimiter.h"

namespace lagwarden {

bool RateLimiter::endsSingly(const QString &key, Millis now)
{
    if (m_seen.erase(key) > 0)
        return m_open.erase(key) > 0;
    if (m_foreignEndsAt.size() == maxForeignEnds)
        return false;
    m_foreignEndsAt.push_back(now);
    return true;
}

void RateLimiter::leaveSummaries(const AlarmMessage &end, AlarmMessages &passing)
{
    for (auto &[key, standing] : m_summaries) {
        if (standing.erase(end.text(u"key")) > 0 && standing.empty())
            passing.push_back(floodEndMessage(key, end));
    }
    std::erase_if(m_summaries, [](const auto &summary) { return summary.second.empty(); });
}

AlarmMessages RateLimiter::pass(const AlarmMessages &messages, Millis now)
{
    for (std::deque<Millis> *times : {&m_sentAt, &m_foreignEndsAt})
        std::erase_if(*times, [now](Millis time) { return now - time >= window; });

    AlarmMessages passing;
    AlarmMessages others;
    std::set<QString> keys;
    for (const AlarmMessage &message : messages) {
        const QString key = message.text(u"key");
        const bool isEnd = message.text(u"action") == u"resolve";
        (isEnd && endsSingly(key, now) ? passing : others).push_back(message);
        if (isEnd)
            leaveSummaries(message, passing);
        else if (message.text(u"event") == u"raised")
            m_seen.insert(key);
        keys.insert(key);
    }
    std::erase_if(m_held,
                  [&keys](const AlarmMessage &held) { return keys.contains(held.text(u"key")); });

    if (m_held.empty() && m_sentAt.size() + others.size() <= maxSingly) {
        m_sentAt.insert(m_sentAt.end(), others.size(), now);
        passing.insert(passing.end(), others.begin(), others.end());
    } else {
        m_held.insert(m_held.end(), others.begin(), others.end());
    }
    if (!m_held.empty() && (!m_summedAt || now - *m_summedAt >= window)) {
        m_summedAt = now;
        passing.push_back(flush().front());
    }
    for (const AlarmMessage &message : passing) {
        if (message.isTrigger() && m_seen.contains(message.text(u"key")))
            m_open.insert(message.text(u"key"));
    }
    return passing;
}

AlarmMessages RateLimiter::flush()
{
    AlarmMessages held = std::exchange(m_held, {});
    if (held.size() <= 1)
        return held;
    const AlarmMessage summary = floodMessage(held);
    for (const AlarmMessage &message : held) {
        if (message.isTrigger())
            m_summaries[summary.text(u"key")].insert(message.text(u"key"));
    }
    return {summary};
}

} // namespace lagwarden
