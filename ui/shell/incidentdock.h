// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/incidentsession.h"
#include "ui/incident/incidentpanel.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

class ClusterView;

/// The window's right-hand side: which incident this is, and its panel. It also gives the main
/// view its plot marks, its notices about files and alarms, and the team's runbooks.
class IncidentDock : public QWidget
{
    Q_OBJECT

public:
    IncidentDock(ConnectionList &connections, ClusterView *view);

    IncidentSession &session() { return m_session; }
    IncidentPanel *panel() const { return m_panel; }
    std::vector<IncidentPtr> openIncidents() const { return m_session.openIncidents(); }
    /// Shows the dock, and gives that tab the keyboard focus.
    void reveal(IncidentPanel::Tab tab);

signals:
    void refreshed();
    void editWanted();
    void resolveWanted();
    void postmortemWanted();

private:
    QWidget *makeHeading();
    void listIncidents(QMenu *menu);
    void refresh();
    void showHeading(const Incident &incident);

    IncidentService &m_incidentService;
    AlarmService &m_alarms;
    const TeamService &m_teamService;
    ClusterView *m_view;
    IncidentSession m_session;

    QLabel *m_title;
    QLabel *m_facts;
    QPushButton *m_switch;
    QPushButton *m_resolveOrPostmortem;
    QPushButton *m_putAwayResolved;
    QWidget *m_heading;
    IncidentPanel *m_panel;
};

} // namespace lagwarden
