// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

class QButtonGroup;
class QDialog;
class QLineEdit;
class QTreeWidget;

/// Small builders. A role picks a rule of theme.qss.
namespace lagwarden {

/// For shortcuts with a letter or digit. On a Mac, Option types characters and META is Control.
#ifdef Q_OS_MACOS
constexpr Qt::Modifier spareModifier = Qt::META;
#else
constexpr Qt::Modifier spareModifier = Qt::ALT;
#endif

QFrame *makePanel(const char *role = "panel");
/// Always plain text, since labels show names from the cluster.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// A label that wraps and can be selected.
QLabel *makeParagraph(const char *role = "", const QString &text = {});
QPushButton *makeButton(const QString &text, const char *role = "");

QLineEdit *makeField(const QString &accessibleName, const QString &placeholder = {});
/// Scrolls up and down only, and only when it must.
QWidget *makeScrolling(QLayout *content);

/// Gives a window its title, and has it deleted when it closes.
void setUpWindow(QWidget *window, const QString &title);
/// Makes a tree a flat list with these columns.
void setUpList(QTreeWidget *list, const QString &accessibleName, const QStringList &columns);
void setRole(QWidget *widget, const char *role);
/// Hides the label when there is no text.
void showText(QLabel *label, const QString &text);
/// Makes a window tall enough for labels that wrap. A visible one never shrinks.
void fitHeight(QWidget *window, int width);
/// Leaves room for a title bar, whose size is unknown until the window is shown.
void resizeWithinScreen(QWidget *window, QSize wanted);
/// Cancel at the left of `accept`, which Enter presses.
QLayout *makeDialogButtons(QDialog *dialog, QPushButton *accept);

/// Makes Tab follow the layouts, whatever the order in which their widgets were made.
void tabThroughLayouts(QWidget *window);

/// Makes the label say whether the cluster can be written to.
void showLock(QLabel *label, bool isUnlocked);

/// These keep Qt from taking text for markup or a mnemonic, and cut it at 600 and 40 characters.
QString plainToolTip(const QString &text);
QString plainButtonText(const QString &text);

/// For a failure of something that the operator has just asked for; never for a poll.
void warn(QWidget *parent, const QString &title, const Failure &failure);

/// Suggests a name made of `stem` and the time. Returns an empty path on a cancel.
QString askSavePath(QWidget *parent, const QString &stem, const QString &suffix);
/// Asks where to save, writes the file, and reports a failure.
void saveAs(QWidget *parent, const QString &stem, const QString &suffix, const QByteArray &content);

void saveImageAs(QWidget *parent, const QString &stem, const QImage &image);

/// A row of buttons of which at most one is down.
class Segments : public QFrame
{
    Q_OBJECT

public:
    Segments(const QStringList &labels, const QString &accessibleName);

    /// -1 for none.
    void setCurrent(int index);

signals:
    void chosen(int index);

private:
    QButtonGroup *m_buttons;
};

} // namespace lagwarden
