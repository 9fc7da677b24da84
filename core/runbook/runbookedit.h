// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/runbook/runbook.h"

/// Edits one setting in a runbook's file, and leaves the rest as it is, comments included.
namespace lagwarden {

QString newRunbookFile(const QString &group);

/// A setting as a form shows it. Empty when it is not set, or is false.
QString fieldText(const Runbook &runbook, const RunbookField &field);

/// The file with one setting replaced by what was typed, or without it if nothing was. The value
/// is not checked here.
Result<QString> withField(const QString &toml, const RunbookField &field, const QString &typed);

} // namespace lagwarden
