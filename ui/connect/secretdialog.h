// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace lagwarden {

/// Asks for a password or another secret. Returns nothing when the user cancels.
std::optional<QString> askSecretInDialog(const QString &cluster, const QString &label);

} // namespace lagwarden
