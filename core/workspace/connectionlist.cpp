// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/connectionlist.h"

#include "core/profile/secrets.h"
#include "core/workspace/alarmfeed.h"
#include "core/workspace/incidentfeed.h"

#include <algorithm>

namespace lagwarden {

ConnectionList::ConnectionList(ReaderFactory readerFactory, QObject *parent)
    : QObject(parent)
    , m_readerFactory(std::move(readerFactory))
{
    connect(&m_teamService, &TeamService::storeChanged, &m_incidentService,
            &IncidentService::refresh);
    connect(&m_incidentService, &IncidentService::shared, &m_teamService, &TeamService::exchange);
    connect(&m_alarms, &AlarmService::happened, &m_teamService, &TeamService::exchange);
}

ClusterConnection *ConnectionList::open(const Target &target)
{
    const auto findSlot = [&] {
        return std::ranges::find_if(m_connections, [&target](const auto &connection) {
            return alarmPlaceOf(connection->target()) == alarmPlaceOf(target);
        });
    };
    if (const auto open = findSlot(); open != m_connections.end() && (*open)->target() == target) {
        // One that has only ever failed may have a mistyped secret, or none.
        if (target.profile.access.secrets.empty() || !(*open)->latest()
            || (*open)->lastAnswered()) {
            setCurrent(open->get());
            return m_current;
        }
        forgetSecrets(target.profile);
    }
    // Asking for a secret runs the event loop, so the list must still be whole.
    auto connection = std::make_unique<ClusterConnection>(target, m_readerFactory(target));
    auto slot = findSlot();
    if (slot == m_connections.end())
        slot = m_connections.emplace(slot);
    const std::unique_ptr<ClusterConnection> replaced = std::exchange(*slot, std::move(connection));
    if (replaced) // Its feeds must be gone before the new ones take over its name.
        emit replaced->closing();
    connect(&m_teamService, &TeamService::storeChanged, &(*slot)->changeService(),
            &ChangeService::readAudit);
    new IncidentFeed(**slot, m_incidentService, m_teamService);
    new AlarmFeed(**slot, m_alarms, m_incidentService);
    emit opened(slot->get());
    setCurrent(slot->get());
    return m_current;
}

const std::vector<Alarm> &ConnectionList::alarmsOn(const ClusterConnection &connection) const
{
    return m_alarms.alarms(alarmPlaceOf(connection.target()));
}

void ConnectionList::setCurrent(ClusterConnection *connection)
{
    m_current = connection;
    emit changed();
}

void ConnectionList::showNext()
{
    const auto slot =
        std::ranges::find(m_connections, m_current, &std::unique_ptr<ClusterConnection>::get);
    if (slot != m_connections.end())
        setCurrent((slot + 1 == m_connections.end() ? m_connections.front() : slot[1]).get());
}

void ConnectionList::close(ClusterConnection *connection)
{
    const auto slot =
        std::ranges::find(m_connections, connection, &std::unique_ptr<ClusterConnection>::get);
    if (slot == m_connections.end())
        return;
    const std::unique_ptr<ClusterConnection> closed = std::move(*slot);
    m_connections.erase(slot);
    if (m_current == connection)
        m_current = m_connections.empty() ? nullptr : m_connections.back().get();
    emit changed();
}

} // namespace lagwarden
