// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QTimeZone>

#include <functional>
#include <optional>

class QComboBox;
class QMenu;
class QObject;
class QWidget;

namespace lagwarden {

/// Shows all times in this zone, or with none in this computer's, and remembers the choice.
void switchZone(const std::optional<QTimeZone> &zone);
/// Calls `refresh` after each switch, for as long as `context` lives.
void onZoneChange(QObject *context, const std::function<void()> &refresh);
/// The same, and also calls it now.
void followZone(QObject *context, const std::function<void()> &refresh);

QMenu *makeZoneMenu(QWidget *parent);
/// Lists the shown zone first, then UTC and this computer's, and then all the others.
QComboBox *makeZoneChoice();

} // namespace lagwarden
