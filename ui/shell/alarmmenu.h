// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/connectionlist.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class AlarmList;
class Announcer;
class ClusterView;
class IncidentDock;

/// The menu of alarm commands, which opens the alarm list, the rules and the webhooks.
class AlarmMenu : public QMenu
{
    Q_OBJECT

public:
    AlarmMenu(ConnectionList &connections, ClusterView *view, IncidentDock *dock, QWidget *window);

    void showList();

private:
    void addDesktopActions();
    void showGroup(ClusterConnection *connection, const QString &group);
    void declare(ClusterConnection *connection, const Alarm &alarm);
    void editRules(const QString &mutedGroup = {});
    void editWebhooks();

    ConnectionList &m_connections;
    ClusterView *m_view;
    IncidentDock *m_dock;
    Announcer *m_announcer;
    QPointer<AlarmList> m_list;
};

} // namespace lagwarden
