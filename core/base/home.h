// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <optional>

namespace lagwarden {

/// Both are LAGWARDEN_HOME when that is set.
QString settingsDirectory();
QString dataDirectory();

/// A folder that only the tarball or the Windows packages have, such as `lib/lagwarden`.
std::optional<QString> bundledFolder(const QString &name);

/// A file name that stands for any text, on any file system: a readable part and a hash.
QString fileStemFor(const QString &text);

/// Refuses a file of more than `maxBytes` without reading the rest of it.
Result<QByteArray> readFile(const QString &path, qint64 maxBytes);
/// The same as text: UTF-8, unless a byte order mark says otherwise.
Result<QString> readTextFile(const QString &path, qint64 maxBytes);

/// Whether a file may hold any.
enum class Secrets { None, Held };

/// Replaces the file whole or not at all, and makes its folder. One with secrets is its owner's
/// alone.
Result<> writeFile(const QString &path, const QByteArray &content, Secrets secrets = Secrets::None);

} // namespace lagwarden
