// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/target.h"
#include "tests/support/secure/loopbackservers.h"

#include <list>
#include <mutex>

namespace lagwarden::testing {

/// The network between Lagwarden and plain-text brokers on loopback, which can be made slow or
/// broken. Other clients do not notice.
class BrokerProxy
{
    Q_DISABLE_COPY_MOVE(BrokerProxy)

public:
    /// `bootstrap` names every broker.
    /// With `newestVersions`, by API key, they seem to have only those, as older ones would.
    explicit BrokerProxy(const QString &bootstrap, std::map<int, int> newestVersions = {});

    struct Traffic
    {
        QByteArrayList requests; ///< Each is whole, with its length.
        QByteArray replies;

        /// Returns the version of each request that has this API key.
        std::vector<int> versionsOf(int key) const;
    };
    /// Returns what passed while `job` ran.
    Traffic record(const std::function<void()> &job);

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

    void note(const QByteArray &bytes, bool isRequest);

    Target m_target;
    std::map<int, int> m_newestVersions;
    std::mutex m_mutex;
    std::optional<Traffic> m_traffic; ///< Guarded by the mutex.
    std::atomic<int> m_requests = 0;
    std::atomic<Millis> m_oneWay{};
    std::atomic<int> m_drops = 0;
    std::atomic<int> m_silences = 0;
    std::atomic<bool> m_isSilent = false;
    std::list<LoopbackServer> m_servers;
};

} // namespace lagwarden::testing
