// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

#include <QString>

namespace lagwarden {

/// Reads from the team folder's team.toml whether the team shares. With no such file it does not.
/// Fails if the folder is away, or the file has a mistake.
Result<bool> isSharingSwitchedOn(const QString &folder);

} // namespace lagwarden
