// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/wallmenu.h"

#include "core/base/text.h"
#include "core/workspace/alarmfeed.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/widgets.h"
#include "ui/wall/wallwindow.h"

#include <QGuiApplication>
#include <QScreen>

namespace lagwarden {

WallMenu::WallMenu(ConnectionList &connections, ClusterView *view, QWidget *window)
    : QMenu(Tr::tr("&Wall"), window)
    , m_connections(connections)
    , m_view(view)
{
    addAction(Tr::tr("&Show or close the wall"), Qt::Key_F11, this, &WallMenu::toggle);
    QMenu *screens = addMenu(Tr::tr("Show it &on"));
    connect(screens, &QMenu::aboutToShow, this, [this, screens] {
        screens->clear();
        for (QScreen *screen : QGuiApplication::screens())
            screens->addAction(plainButtonText(screenText(screen)), screen,
                               [this, screen] { wall().showOn(screen); });
    });
    addSeparator();
    addAction(Tr::tr("&Pin this group on it"), Qt::SHIFT | Qt::Key_F11, this, &WallMenu::pinShown);
    addAction(Tr::tr("&Rotate through groups in trouble"), Qt::CTRL | Qt::Key_F11, this, [this] {
        if (m_wall)
            m_wall->controller().pin(std::nullopt);
    });
}

WallMenu::~WallMenu()
{
    delete m_wall;
}

WallWindow &WallMenu::wall()
{
    if (!m_wall) {
        m_wall = new WallWindow(m_connections);
        m_wall->setAttribute(Qt::WA_DeleteOnClose);
        m_wall->setAttribute(Qt::WA_QuitOnClose, false);
    }
    return *m_wall;
}

void WallMenu::toggle()
{
    if (m_wall)
        m_wall->close();
    else
        wall().showOn();
}

void WallMenu::pinShown()
{
    if (!m_connections.current())
        return;
    wall().controller().pin(
        WallSubject{alarmPlaceOf(m_connections.current()->target()), m_view->shown()});
    if (!m_wall->isVisible())
        m_wall->showOn();
}

} // namespace lagwarden
