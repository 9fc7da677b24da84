// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QVariant>

/// Reads and writes the preferences that are remembered between runs, in settings.ini.
namespace lagwarden::settings {

QVariant value(const QString &key, const QVariant &otherwise = {});
void setValue(const QString &key, const QVariant &value);
/// Fails if the file is there and cannot be read, as every value then falls back to its default.
Result<> check();

} // namespace lagwarden::settings
