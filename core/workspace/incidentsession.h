// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/checkliststate.h"
#include "core/incident/releasecheck.h"
#include "core/incident/statusupdate.h"
#include "core/incident/timeline.h"
#include "core/workspace/connectionlist.h"

#include <QPointer>

namespace lagwarden {

/// Holds the incident, checklist and timeline that a window shows, and records what people do
/// there.
class IncidentSession : public QObject
{
    Q_OBJECT

public:
    struct Release
    {
        TimelineEntry deploy;
        ReleaseCheck::Report report;
    };

    explicit IncidentSession(ConnectionList &connections, QObject *parent = nullptr);

    /// To be called after each poll, and when another group is shown.
    void follow(const Series &group);

    /// Lists those on the current cluster: the one on show first, then the newest.
    std::vector<IncidentPtr> openIncidents() const;
    /// The incident on show, or null. A resolved one stays until putAway().
    const IncidentPtr &incident() const { return m_incident; }
    void show(const QString &id);
    void putAway() { show({}); }

    const ChecklistState &checklistState() const { return m_checklistState; }
    /// The incident's timeline or, with no incident, the group's.
    const TimelineEntries &timeline() const { return m_incident ? m_timeline : m_marks; }
    /// The group's timeline, with what people did in its incidents.
    const TimelineEntries &marks() const { return m_marks; }
    /// The release check of the deploy that was chosen on the timeline, or else of the latest.
    const std::optional<Release> &release() const { return m_release; }
    void chooseDeploy(const TimelineEntry &deploy);

    Millis now() const;
    QString status() const;
    QString handover() const;
    /// Says in a word or two whether the team sees the incident. Empty where it does not share.
    QString sharingText() const;
    IncidentDetails proposal() const;
    /// When the group's present trouble was first found, if it has any.
    std::optional<Millis> troubleSince() const;
    /// What someone should know before resolving the incident. Empty if nothing.
    QString cautionOnResolving() const;

    /// The temporary changes still in force, and the records still owed.
    QStringList leftovers() const;

    void declare(const IncidentDetails &details, const IncidentPlace &place);
    /// Records what differs between the two. Details that gain an end resolve the incident.
    void revise(const QString &id, const IncidentDetails &before, const IncidentDetails &after);
    /// Signs and dates an entry, and adds it to the incident.
    void enter(Event event);
    void markDeploy(const Event &deploy);

signals:
    void changed();
    /// Another incident is on show.
    void incidentAppeared();

private:
    IncidentStanding standing() const;
    void update();
    void chooseIncident();
    void gatherMarks();
    void checkRelease();

    ConnectionList &m_connections;
    QPointer<ClusterConnection> m_connection;
    Series m_group;
    QString m_wantedId;
    IncidentPtr m_incident;
    ChecklistState m_checklistState;
    TimelineEntries m_timeline;
    Events m_groupEvents;
    bool m_isReadingEvents = false;
    Events m_markEvents;
    TimelineEntries m_marks;
    std::optional<TimelineEntry> m_chosenDeploy;
    std::optional<Release> m_release;
    Millis m_releaseCheckedAt{};
    bool m_isCheckingRelease = false;
};

} // namespace lagwarden
