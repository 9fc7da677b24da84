// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"
#include "core/incident/incidentservice.h"
#include "core/team/teamservice.h"
#include "core/workspace/clusterconnection.h"

namespace lagwarden {

/// Keeps a cluster's incidents supplied with its history, audited changes and evidence. All comes
/// by way of the history, so a backdated start and a restart need nothing of their own.
class IncidentFeed : public QObject
{
    Q_OBJECT

public:
    IncidentFeed(ClusterConnection &connection, IncidentService &incidentService,
                 TeamService &teamService);

private:
    struct Progress
    {
        IncidentDetails details; ///< The members below hold for these details.
        int filesLost = 0;
        Millis earliest{}; ///< Keeps a drill's past out of an incident from an earlier run.
        Millis copiedTo{};
        bool wantsPast = false;  ///< It is open, or was edited in this run.
        bool isOutdated = false; ///< The history has gained samples before `copiedTo`.
        bool hasState = false;
        bool isBusy = false;
        TeamFilesPtr team;
    };

    void feed();
    void followDeploys(const QString &clusterId);
    void offerAgain(const QString &group);
    void feedOpen(const Incident &incident, Progress &progress);
    void copyHistory(const Incident &incident, Progress &progress);
    void store(const QString &id, const IncidentDetails &details, Excerpt excerpt);
    Events unknownChanges(const Incident &incident) const;

    ClusterConnection &m_connection;
    IncidentService &m_incidentService;
    TeamService &m_teamService;
    std::map<QString, Progress> m_progress;
    bool m_hasFed = false;
};

IncidentPlace placeOf(const Target &target, const QString &clusterId);
/// Matches by the cluster's id or, until it has answered, by name. A recording never matches.
bool isOn(const Incident &incident, const ClusterConnection &connection);
/// Null while the data is stale.
const Assessment *freshAssessment(const ClusterConnection &connection);
/// The groups' audited changes on this cluster, timed by the cluster's clock.
Events changesOf(const ClusterConnection &connection, const QStringList &groups);
/// Adds the events to the history, and to each incident that they belong to.
void markEvents(ClusterConnection &connection, IncidentService &incidentService,
                const Events &events);

std::vector<InForce> inForceOn(const ClusterConnection &connection, const QStringList &groups);
qint64 recordsOwed(const ClusterConnection &connection, const QStringList &groups);
ChecklistState steerLive(const Incident &incident, const TeamFiles *team,
                         const ClusterConnection &connection);

} // namespace lagwarden
