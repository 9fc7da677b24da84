// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QWidget>

#include <functional>

namespace lagwarden {

/// Calls `take` with the path of a file dropped anywhere on the window, even on a text field.
void acceptFileDrops(QWidget *window, const std::function<void(const QString &)> &take);

} // namespace lagwarden
