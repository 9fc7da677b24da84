// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runbook/checklist.h"

namespace lagwarden {

/// Reads a checklist from its TOML. `origin` names the file in messages.
Result<Checklist> parseChecklist(const QString &toml, const QString &origin);

Checklist standardChecklist();
/// The built-in checklist as TOML, for a team to start from.
QByteArray standardChecklistFile();

} // namespace lagwarden
