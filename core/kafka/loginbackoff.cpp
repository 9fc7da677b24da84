// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/loginbackoff.h"

#include <algorithm>

namespace lagwarden::kafka {

void LoginBackoff::noteRefusal(const QString &address, Millis now)
{
    constexpr Millis shortest = 30s;
    constexpr Millis longest = 16min;
    const std::scoped_lock lock(m_mutex);
    Rest &rest = m_rests[address];
    if (now < rest.until)
        return;
    rest.length =
        now > rest.until + longest ? shortest : std::clamp(2 * rest.length, shortest, longest);
    rest.until = now + rest.length;
}

bool LoginBackoff::holds(const QString &address, Millis now) const
{
    const std::scoped_lock lock(m_mutex);
    const auto rest = m_rests.find(address);
    return rest != m_rests.end() && now < rest->second.until;
}

bool LoginBackoff::holdsAny(Millis now) const
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_rests,
                               [now](const auto &entry) { return now < entry.second.until; });
}

} // namespace lagwarden::kafka
