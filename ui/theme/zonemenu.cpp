// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/theme/zonemenu.h"

#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QCompleter>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>

namespace lagwarden {
namespace {

/// It is triggered after each switch.
QAction *zoneSwitch()
{
    static QPointer<QAction> action;
    if (!action)
        action = new QAction(qApp);
    return action;
}

void askForZone(QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Time zone"));
    QComboBox *choice = makeZoneChoice();
    choice->setEditable(true);
    choice->setInsertPolicy(QComboBox::NoInsert);
    choice->completer()->setFilterMode(Qt::MatchContains);
    choice->completer()->setCompletionMode(QCompleter::PopupCompletion);
    choice->lineEdit()->selectAll();
    QPushButton *use = makeButton(Tr::tr("Show times in it"), "primary");
    makeColumn({.owner = dialog, .margins = {16, 16, 16, 16}},
               {makeLabel(Tr::tr("Type a city, or choose a zone."), "secondary"), choice, Gap{8},
                makeDialogButtons(dialog, use)});
    QObject::connect(choice, &QComboBox::currentTextChanged, use,
                     [use](const QString &text) { use->setEnabled(bool(parseZone(text))); });
    QObject::connect(dialog, &QDialog::accepted, choice, [choice] {
        if (const Result<QTimeZone> zone = parseZone(choice->currentText()))
            switchZone(*zone);
    });
    fitHeight(dialog, 380);
    dialog->open();
}

void fillZoneMenu(QMenu *menu)
{
    menu->clear();
    const QTimeZone here = QTimeZone::systemTimeZone();
    const QByteArray shown = shownZone().id();
    const auto offer = [&](const QString &text, bool isShown,
                           const std::optional<QTimeZone> &zone) {
        QAction *action = menu->addAction(text, menu, [zone] { switchZone(zone); });
        action->setCheckable(true);
        action->setChecked(isShown);
    };
    const bool isUtc = shown == "UTC" && (shown != here.id() || savedZone());
    offer(Tr::tr("&This computer's zone (%1)").arg(QString::fromUtf8(here.id())),
          shown == here.id() && !isUtc, std::nullopt);
    offer(u"&UTC"_s, isUtc, QTimeZone::utc());
    if (shown != here.id() && !isUtc)
        offer(QString::fromUtf8(shown), true, shownZone());
    menu->addAction(Tr::tr("&Another zone…"), menu,
                    [menu] { askForZone(menu->parentWidget()->window()); });
}

} // namespace

void switchZone(const std::optional<QTimeZone> &zone)
{
    saveZone(zone);
    showTimesIn(zone.value_or(QTimeZone::systemTimeZone()));
    zoneSwitch()->trigger();
    applyTheme(theme().isDark); // This redraws every widget and plot.
}

void onZoneChange(QObject *context, const std::function<void()> &refresh)
{
    QObject::connect(zoneSwitch(), &QAction::triggered, context, refresh);
}

void followZone(QObject *context, const std::function<void()> &refresh)
{
    onZoneChange(context, refresh);
    refresh();
}

QMenu *makeZoneMenu(QWidget *parent)
{
    auto *menu = new QMenu(Tr::tr("Time &zone"), parent);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu] { fillZoneMenu(menu); });
    fillZoneMenu(menu);
    return menu;
}

QComboBox *makeZoneChoice()
{
    auto *choice = new QComboBox;
    choice->setAccessibleName(Tr::tr("Time zone"));
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setMinimumContentsLength(13);
    QStringList names;
    for (const QByteArray &zone :
         QByteArrayList{shownZone().id(), "UTC", QTimeZone::systemTimeZoneId()}
             + QTimeZone::availableTimeZoneIds())
        names << QString::fromUtf8(zone);
    names.removeDuplicates();
    choice->addItems(names);
    return choice;
}

} // namespace lagwarden
