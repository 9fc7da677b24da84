// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QString>

#include <map>
#include <mutex>

namespace lagwarden::kafka {

/// librdkafka tries a refused password again and again, which can lock the account. This keeps all
/// handles of a cluster from such a broker for 30 s, and twice as long after each further refusal,
/// up to 16 min. Times are steady; safe on any thread.
class LoginBackoff
{
public:
    void noteRefusal(const QString &address, Millis now);
    bool holds(const QString &address, Millis now) const;
    bool holdsAny(Millis now) const;

private:
    struct Rest
    {
        Millis until{};
        Millis length{};
    };

    mutable std::mutex m_mutex;
    std::map<QString, Rest> m_rests;
};

} // namespace lagwarden::kafka
