// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/incidentsession.h"
#include "ui/incident/incidentlist.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class ClusterView;
class IncidentDock;

/// The commands of an incident, from declaring it to its postmortem, and the windows they open.
class IncidentMenu : public QMenu
{
    Q_OBJECT

public:
    IncidentMenu(ConnectionList &connections, ClusterView *view, IncidentDock *dock,
                 QWidget *window);
    ~IncidentMenu() override;

    void showOrDeclare();
    /// Returns false when entries are unsaved and the operator chooses to stay.
    bool mayQuit();

signals:
    void changeWanted(const lagwarden::Destination &destination);

private:
    void addWorkActions();
    void addAftermathActions();
    void connectDock();
    void offerActions();

    void declare();
    void edit(bool resolves);
    void markDeploy(const QString &group);
    void copyStatus();
    void openRunbook(const QString &group);
    void open(const Destination &destination, const QString &group);
    void listIncidents();
    void grant(IncidentList::Command command, const IncidentPtr &incident);
    void openRecording();
    void showOwned(QWidget *window);

    ConnectionList &m_connections;
    ClusterView *m_view;
    IncidentDock *m_dock;
    IncidentSession &m_session;
    std::vector<std::pair<QAction *, std::function<bool()>>> m_conditions;
    std::vector<QPointer<QWidget>> m_windows;
};

} // namespace lagwarden
