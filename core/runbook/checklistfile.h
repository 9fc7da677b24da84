// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runbook/checklist.h"

namespace lagwarden {

/// `origin` names the file in messages.
Result<Checklist> parseChecklist(const QString &toml, const QString &origin);

/// The one that is built in, in the language that is spoken.
Checklist standardChecklist();
/// Its file, for a team to start from.
QByteArray standardChecklistFile();

} // namespace lagwarden
