// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/connectionlist.h"

#include <QMenu>

#include <array>

namespace lagwarden {

/// These are multiples of real time, and 0 pauses the drill.
constexpr std::array<int, 4> drillSpeeds{0, 1, 10, 60};
QStringList drillSpeedNames();

/// Opens drills, and sets the speed of the current one.
class DrillMenu : public QMenu
{
    Q_OBJECT

public:
    DrillMenu(ConnectionList &connections, QWidget *parent);

    void chooseSpeed(int index);

private:
    void start(const Target &drill);
    void refresh();

    ConnectionList &m_connections;
    QList<QAction *> m_speeds;
};

} // namespace lagwarden
