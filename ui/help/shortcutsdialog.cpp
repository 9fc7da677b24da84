// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/help/shortcutsdialog.h"

#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

namespace lagwarden {
namespace {

/// Chinese puts the mnemonic in brackets after the text.
QString commandName(const QAction &action)
{
    static const QRegularExpression marks(uR"(\(&.\)|&(?!&)|…)"_s);
    return action.text().remove(marks);
}

void addShortcut(QTreeWidgetItem *heading, const QString &name, const QKeySequence &keys)
{
    auto *row = new QTreeWidgetItem(heading, {name, keys.toString(QKeySequence::NativeText)});
    row->setForeground(1, theme().accent);
    row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
}

void addShortcutsOf(const QMenu &menu, QTreeWidgetItem *heading, const QString &prefix)
{
    for (const QAction *action : menu.actions()) {
        const QString name = prefix + commandName(*action);
        if (const QMenu *inner = action->menu())
            addShortcutsOf(*inner, heading, name + u" › "_s);
        else if (!action->shortcut().isEmpty())
            addShortcut(heading, name, action->shortcut());
    }
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar &menus, QWidget *parent)
    : QDialog(parent)
    , m_tree(new QTreeWidget)
{
    setUpWindow(this, Tr::tr("Keyboard shortcuts"));
    QLineEdit *search =
        makeField(Tr::tr("Find a command or a key"), Tr::tr("Find a command or a key"));
    connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
    m_tree->setAccessibleName(windowTitle());
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->setRootIsDecorated(false);
    m_tree->setItemsExpandable(false);
    m_tree->setIndentation(0);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const QAction *title : menus.actions())
        addShortcutsOf(*title->menu(), addHeading(commandName(*title)), {});
    QTreeWidgetItem *wizards = addHeading(Tr::tr("In a wizard"));
    addShortcut(wizards, Tr::tr("Next"), Qt::ALT | Qt::Key_Right);
    addShortcut(wizards, Tr::tr("Back"), Qt::ALT | Qt::Key_Left);
    m_tree->expandAll();
    filter({});

    makeColumn({.owner = this, .margins = {16, 16, 16, 16}, .spacing = 8}, {search, {m_tree, 1}});
    resizeWithinScreen(this, {560, 620});
}

QTreeWidgetItem *ShortcutsDialog::addHeading(const QString &title)
{
    auto *heading = new QTreeWidgetItem(m_tree, {title});
    heading->setFont(0, fontOf(14, QFont::DemiBold));
    heading->setSizeHint(0, {0, 40});
    heading->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    return heading;
}

void ShortcutsDialog::filter(const QString &text)
{
    for (int top = 0; top < m_tree->topLevelItemCount(); ++top) {
        QTreeWidgetItem *heading = m_tree->topLevelItem(top);
        bool hasMatch = false;
        for (int index = 0; index < heading->childCount(); ++index) {
            QTreeWidgetItem *row = heading->child(index);
            const bool matches =
                QStringList{heading->text(0), row->text(0), row->text(1)}.join(u' ').contains(
                    text.trimmed(), Qt::CaseInsensitive);
            row->setHidden(!matches);
            hasMatch = hasMatch || matches;
        }
        heading->setHidden(!hasMatch);
    }
}

} // namespace lagwarden
