// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/connectionlist.h"

#include <QMainWindow>

namespace lagwarden {

class ChangeMenu;
class ClusterView;
class ConnectDialog;
class IncidentDock;
class IncidentMenu;
class StatusStrip;

/// The main window, with the menus and a view of whichever connection is current.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(ConnectionList &connections, QWidget *parent = nullptr);

    ~MainWindow() override;

    void chooseGroup(const QString &group);

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addClusterMenu();
    void addGroupMenu();
    void addAlarmAndWallMenus();
    void addDrillAndToolsMenus();
    void restoreLayout();
    void openCalculator();
    void listClusters(QMenu *menu);
    void takeConnection();
    void showLiveness();
    void tick();
    ConnectDialog *askForCluster();
    void askForClientFile();
    void askForGroup();

    ConnectionList &m_connections;
    StatusStrip *m_strip;
    ClusterView *m_view;
    ChangeMenu *m_changes;
    IncidentDock *m_dock;
    IncidentMenu *m_incidents;
    QAction *m_connectAction = nullptr;
};

} // namespace lagwarden
