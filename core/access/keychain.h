// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

/// The system's keychain, with no fallback to a file. Calls are for the main thread, and except on
/// Windows run an event loop until they are answered.
namespace lagwarden::keychain {

Result<QString> read(const QString &entry);
Result<> write(const QString &entry, const QString &text);
void remove(const QString &entry);

} // namespace lagwarden::keychain
