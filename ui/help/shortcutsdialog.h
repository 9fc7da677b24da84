// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QDialog>

class QMenuBar;
class QTreeWidget;
class QTreeWidgetItem;

namespace lagwarden {

/// Lists every shortcut, read from the menus so that the list cannot go out of date.
class ShortcutsDialog : public QDialog
{
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar &menus, QWidget *parent);

private:
    QTreeWidgetItem *addHeading(const QString &title);
    void filter(const QString &text);

    QTreeWidget *m_tree;
};

} // namespace lagwarden
