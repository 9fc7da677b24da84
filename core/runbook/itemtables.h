// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/profile/tomlvalues.h"
#include "core/runbook/checklist.h"

namespace lagwarden {

/// Reads the `[[item]]` tables of a checklist or runbook file.
Result<std::vector<ChecklistItem>> readItems(const toml::node &node, const QString &origin);

/// Finds a word's index in `codes`. It accepts any letter case, and `_` or a space for `-`.
Result<int> choiceOf(const toml::node &node, const QStringList &codes);

/// A key in lower case, with `_` for `-`.
QString keyName(const toml::key &key);

} // namespace lagwarden
