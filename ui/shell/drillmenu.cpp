// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/drillmenu.h"

#include "core/base/text.h"

namespace lagwarden {

QStringList drillSpeedNames()
{
    QStringList names;
    for (const int speed : drillSpeeds)
        names << (speed == 0 ? Tr::tr("Pause") : Tr::tr("%1×").arg(speed));
    return names;
}

DrillMenu::DrillMenu(ConnectionList &connections, QWidget *parent)
    : QMenu(Tr::tr("&Drill"), parent)
    , m_connections(connections)
{
    for (int index = 0; const QString &name : drillSpeedNames()) {
        m_speeds << addAction(name, Qt::Key(Qt::Key_F6 + index), this,
                              [this, index] { chooseSpeed(index); });
        m_speeds.back()->setCheckable(true);
        ++index;
    }
    addSeparator();
    setToolTipsVisible(true);
    for (const DrillInfo &drill : availableDrills())
        addAction(drill.name, this, [this, name = drill.name] {
            start(*drillTarget(name));
        })->setToolTip(drill.summary);
    connect(&connections, &ConnectionList::changed, this, &DrillMenu::refresh);
    refresh();
}

/// Starts the drill from its beginning, in place of the one on show.
void DrillMenu::start(const Target &drill)
{
    if (ClusterConnection *current = m_connections.current();
        current && current->target().traits().hasOwnClock())
        m_connections.close(current);
    m_connections.open(drill);
}

void DrillMenu::chooseSpeed(int index)
{
    m_connections.current()->setSpeed(drillSpeeds.at(size_t(index)));
    refresh();
}

void DrillMenu::refresh()
{
    const ClusterConnection *current = m_connections.current();
    const bool hasOwnClock = current && current->target().traits().hasOwnClock();
    for (size_t index = 0; QAction * action : std::as_const(m_speeds)) {
        action->setEnabled(hasOwnClock);
        action->setChecked(hasOwnClock && current->speed() == drillSpeeds.at(index++));
    }
}

} // namespace lagwarden
