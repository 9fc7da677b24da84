// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include <QString>

#include <optional>

namespace lagwarden {

/// Nothing when it is cancelled.
std::optional<QString> askSecretInDialog(const QString &cluster, const QString &label);

} // namespace lagwarden
