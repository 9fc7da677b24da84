// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/auditlog.h"
#include "core/incident/teamincidents.h"
#include "core/team/teamexchange.h"

namespace lagwarden::testing {

/// Makes a team folder whose team.toml switches sharing on, and returns it.
QString sharedFolder();

/// Points LAGWARDEN_HOME at a new home, for this person and this team folder, and returns it.
QString homeOf(const QString &who, const QString &teamFolder);

/// A reset of group `g` on cluster `c1` to offset 90 on each partition, as the audit log has it.
AuditEntry resetEntry(const QString &id, Millis at, const QString &who, int partitions = 1);

/// One of a team's computers, with no threads. Several can take turns in one test, as each call
/// first points LAGWARDEN_HOME at its own home.
class Laptop
{
public:
    Laptop(const QString &name, const QString &teamFolder);

    void use() const;
    /// Does what its services would do in a second or two.
    TeamStatus sync();
    QString ownFolder();
    /// Makes it as if the others had been quiet for a long time.
    void outwaitOthers() const;
    QString storePath() const;

    QString declare(const QString &title, Millis at = Instant::now().utc,
                    const QString &clusterId = "c1");
    void enter(const QString &incident, Event event);
    void note(const QString &incident, const QString &text);
    /// Null if this computer does not have it.
    IncidentPtr incident(const QString &id);
    std::vector<IncidentPtr> incidents();
    /// The texts of the incident's notes, with spaces between.
    QString notes(const QString &id);

    AuditLog &audit();

    const QString who;
    const QString folder;
    const QString home;

private:
    TeamExchange m_exchange;
    IncidentStore m_store;
    TeamIncidents m_shared;
    AuditLog m_audit;
};

} // namespace lagwarden::testing
