// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/connectionlist.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class ClusterView;
class WallWindow;

/// Opens the war-room screen beside the main window, and chooses which group it shows.
class WallMenu : public QMenu
{
    Q_OBJECT

public:
    WallMenu(ConnectionList &connections, ClusterView *view, QWidget *window);
    ~WallMenu() override;

    void toggle();

private:
    WallWindow &wall();
    void pinShown();

    ConnectionList &m_connections;
    ClusterView *m_view;
    QPointer<WallWindow> m_wall;
};

} // namespace lagwarden
