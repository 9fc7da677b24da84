// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/service/alarmservice.h"
#include "core/incident/incidentservice.h"
#include "core/team/teamservice.h"
#include "core/workspace/clusterconnection.h"

namespace lagwarden {

/// The clusters being watched. All keep polling; one is current.
class ConnectionList : public QObject
{
    Q_OBJECT

public:
    using ReaderFactory = std::function<std::unique_ptr<ClusterReader>(const Target &)>;

    explicit ConnectionList(ReaderFactory readerFactory = makeReader, QObject *parent = nullptr);

    const std::vector<std::unique_ptr<ClusterConnection>> &all() const { return m_connections; }
    ClusterConnection *current() const { return m_current; }
    /// Each connection feeds the incidents that are on its cluster.
    IncidentService &incidentService() { return m_incidentService; }
    TeamService &teamService() { return m_teamService; }
    AlarmService &alarms() { return m_alarms; }
    const std::vector<Alarm> &alarmsOn(const ClusterConnection &connection) const;

    /// Makes the target current. It replaces a connection of the same name with other settings.
    ClusterConnection *open(const Target &target);
    void setCurrent(ClusterConnection *connection);
    void showNext();
    void close(ClusterConnection *connection);

signals:
    void opened(lagwarden::ClusterConnection *connection);
    /// The list or the current connection changed. A closed one is still alive during the signal.
    void changed();

private:
    ReaderFactory m_readerFactory;
    TeamService m_teamService; ///< It goes last, to send out what the others leave.
    IncidentService m_incidentService;
    AlarmService m_alarms;
    std::vector<std::unique_ptr<ClusterConnection>> m_connections;
    ClusterConnection *m_current = nullptr;
};

} // namespace lagwarden
