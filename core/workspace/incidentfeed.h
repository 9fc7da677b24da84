// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"
#include "core/incident/incidentservice.h"
#include "core/workspace/clusterconnection.h"

namespace lagwarden {

/// Keeps a cluster's incidents supplied with its history, audited changes and evidence. All comes
/// by way of the history, so a backdated start and a restart need nothing of their own.
class IncidentFeed : public QObject
{
    Q_OBJECT

public:
    /// The connection owns it.
    IncidentFeed(ClusterConnection &connection, IncidentService &incidentService);

private:
    struct Progress
    {
        IncidentDetails details; ///< For which the rest holds.
        int filesLost = 0;
        Millis earliest{}; ///< A drill's past is not that of an incident from an earlier run.
        Millis copiedTo{};
        bool hasState = false;
        bool isBusy = false;
        TeamFilesPtr team;
    };

    void feed();
    void feedOpen(const Incident &incident, Progress &progress);
    void copyHistory(const Incident &incident, Progress &progress);
    void store(const QString &id, const IncidentDetails &details, Excerpt excerpt);
    Events unknownChanges(const Incident &incident) const;

    ClusterConnection &m_connection;
    IncidentService &m_incidentService;
    std::map<QString, Progress> m_progress;
    bool m_hasFed = false;
};

IncidentPlace placeOf(const Target &target, const QString &clusterId);
/// By the cluster's id or, until it has answered, by its name. Never a recording.
bool isOn(const Incident &incident, const ClusterConnection &connection);
/// Null while the data is stale.
const Assessment *freshAssessment(const ClusterConnection &connection);
/// A group's audited changes on this cluster, by the cluster's clock.
Events changesOf(const ClusterConnection &connection, const QStringList &groups);
/// Onto the history, and into each incident that they belong to.
void markEvents(ClusterConnection &connection, IncidentService &incidentService,
                const Events &events);

/// The temporary changes in force that bear on any of the groups.
std::vector<InForce> inForceOn(const ClusterConnection &connection, const QStringList &groups);
qint64 recordsOwed(const ClusterConnection &connection, const QStringList &groups);
/// The incident's checklist, with all that the connection knows now.
ChecklistState steerLive(const Incident &incident, const TeamFiles *team,
                         const ClusterConnection &connection);

} // namespace lagwarden
