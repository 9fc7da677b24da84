// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace lagwarden::cli {

/// Asks without echo. Returns nothing when there is no terminal, so that a script never hangs.
std::optional<QString> askSecretOnTerminal(const QString &cluster, const QString &label);

} // namespace lagwarden::cli
