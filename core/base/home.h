// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

namespace lagwarden {

/// Both are LAGWARDEN_HOME when that is set.
QString settingsDirectory();
QString dataDirectory();

/// A file name that stands for any text, on any file system: a readable part and a hash.
QString fileStemFor(const QString &text);

/// Replaces the file whole or not at all, and makes its folder.
Result<> writeFile(const QString &path, const QByteArray &content);

} // namespace lagwarden
