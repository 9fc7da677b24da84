// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

/// The system's keychain, with no fallback to a file. Each call runs an event loop until it is
/// answered, and is for the main thread.
namespace lagwarden::keychain {

Result<QString> read(const QString &entry);
Result<> write(const QString &entry, const QString &text);
void remove(const QString &entry);

} // namespace lagwarden::keychain
