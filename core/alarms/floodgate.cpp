// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/alarms/floodgate.h"

namespace lagwarden {

AlarmMessages FloodGate::pass(const AlarmMessages &messages, Millis now)
{
    while (!m_sentAt.empty() && now - m_sentAt.front() >= window)
        m_sentAt.pop_front();

    AlarmMessages passing;
    AlarmMessages others;
    std::set<QString> keys;
    for (const AlarmMessage &message : messages) {
        const QString key = message.text(u"key");
        const bool endsOpenOne = message.text(u"action") == u"resolve" && m_open.erase(key) > 0;
        (endsOpenOne ? passing : others).push_back(message);
        keys.insert(key);
    }
    std::erase_if(m_held,
                  [&keys](const AlarmMessage &held) { return keys.contains(held.text(u"key")); });

    if (m_held.empty() && m_sentAt.size() + others.size() <= mostSingly) {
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
        if (message.isTrigger())
            m_open.insert(message.text(u"key"));
    }
    return passing;
}

AlarmMessages FloodGate::flush()
{
    const AlarmMessages held = std::exchange(m_held, {});
    return held.size() > 1 ? AlarmMessages{floodMessage(held)} : held;
}

} // namespace lagwarden
