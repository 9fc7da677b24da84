// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/alarms/alarmdesk.h"
#include "core/connection/clusterconnection.h"
#include "core/incident/incidentdesk.h"

namespace lagwarden {

/// Shows a cluster's polls and the passing of its time to the alarms, and puts their changes on
/// its timeline.
class AlarmFeed : public QObject
{
    Q_OBJECT

public:
    /// The connection owns it.
    AlarmFeed(ClusterConnection &connection, AlarmDesk &alarms, IncidentDesk &incidents);

private:
    void judge(const AssessmentPtr &assessment);
    void tick();

    ClusterConnection &m_connection;
    AlarmDesk &m_alarms;
    IncidentDesk &m_incidents;
    AlarmPlace m_place;
    std::vector<AssessmentPtr> m_early; ///< Those that came before the runbooks were read.
    QTimer m_timer;
};

AlarmPlace alarmPlaceOf(const Target &target);

/// The incident that an alarm would declare. None when the cluster has no known group.
std::optional<IncidentDetails> incidentFor(const Alarm &alarm, const ClusterConnection &connection);

} // namespace lagwarden
