// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QMenu>

class QMainWindow;

namespace lagwarden {

/// The Help menu, which opens the list of shortcuts, the log and the About box.
class HelpMenu : public QMenu
{
    Q_OBJECT

public:
    explicit HelpMenu(QMainWindow *window);

private:
    void showLog();
    void showAbout();

    QMainWindow *m_window;
};

} // namespace lagwarden
