// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/program.h"
#include "core/remedy/writepath.h"

namespace lagwarden::cli {

/// Finds out what became of this cluster's interrupted changes, and names those still open.
void reportInterrupted(WritePath &path, const QString &clusterId);

ExitCode exitCodeOf(Outcome outcome);

} // namespace lagwarden::cli
