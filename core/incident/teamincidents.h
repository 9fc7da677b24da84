// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentstore.h"
#include "core/team/teamstore.h"

#include <set>

namespace lagwarden {

/// Keeps this computer's incident files and the team's records of them equal, in both directions.
/// It compares the two, so nothing is lost to a crash or to a time without the folder. What each
/// computer sees of the cluster by itself stays there. Use it on the thread of the incident store.
class TeamIncidents
{
public:
    struct Moved
    {
        bool in = false; ///< It has added to the incident store, which then needs another look.
        bool out = false;
    };

    Moved exchange(const std::vector<IncidentPtr> &incidents, IncidentStore &store);

private:
    using SharedEvents = std::multimap<Millis, Event>; ///< By their time.

    void readRecords();
    bool giveOut(const Incident &incident);
    Events missingFrom(const QString &id, const Incident *incident) const;

    TeamStore m_team;
    QString m_computer;
    qint64 m_cursor = 0;
    std::map<QString, SharedEvents> m_shared; ///< By the incident's id.
    std::set<QString> m_withNews;
    std::map<QString, std::weak_ptr<const Incident>> m_givenOut;
};

/// A deploy mark belongs to its group's graphs, whether or not there is an incident.
inline const QString deployRecordKind = QStringLiteral("deploy");
TeamRecord deployRecord(const Event &deploy, const QString &clusterId);
/// Gives nothing for a record of another cluster.
std::optional<Event> deployIn(const TeamRecord &record, const QString &clusterId);

} // namespace lagwarden
