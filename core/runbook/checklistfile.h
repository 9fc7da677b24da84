// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runbook/checklist.h"

namespace lagwarden {

/// `origin` names the file in messages.
Result<Checklist> parseChecklist(const QString &toml, const QString &origin);

/// The one that is built in, and its file for a team to start from.
/// In the language that is spoken.
Checklist standardChecklist();
QByteArray standardChecklistFile();

} // namespace lagwarden
