// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QVariant>

/// What is remembered between runs, in settings.ini.
namespace lagwarden::settings {

QVariant value(const QString &key, const QVariant &otherwise = {});
void setValue(const QString &key, const QVariant &value);

} // namespace lagwarden::settings
