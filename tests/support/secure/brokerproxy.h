// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/target.h"
#include "tests/support/secure/loopbackservers.h"

#include <list>

namespace lagwarden::testing {

/// The network between Lagwarden and plain-text brokers on loopback, which can be made slow or
/// broken. Other clients do not notice.
class BrokerProxy
{
    Q_DISABLE_COPY_MOVE(BrokerProxy)

public:
    /// `bootstrap` names every broker.
    explicit BrokerProxy(const QString &bootstrap);

    /// The cluster, with an address map that leads through here.
    const Target &target() const { return m_target; }
    /// Counted from the bytes, by Kafka's framing.
    int requests() const { return m_requests; }

    void setRoundTrip(Millis added) { m_oneWay = added / 2; }
    /// Closes every connection.
    void drop() { ++m_drops; }
    /// Nothing passes while it is silent, and connections from before never carry a byte again,
    /// though neither end is told: a VPN that has reconnected.
    void setSilent(bool isSilent)
    {
        m_isSilent = isSilent;
        m_silences += isSilent ? 1 : 0;
    }

private:
    class Link;

    Target m_target;
    std::atomic<int> m_requests = 0;
    std::atomic<Millis> m_oneWay{};
    std::atomic<int> m_drops = 0;
    std::atomic<int> m_silences = 0;
    std::atomic<bool> m_isSilent = false;
    std::list<LoopbackServer> m_servers;
};

} // namespace lagwarden::testing
