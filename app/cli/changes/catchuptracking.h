// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/program.h"

namespace lagwarden::cli {

/// Runs `split --track`, which reports how far a split's catch-up group has come.
ExitCode trackCatchUp(const QCommandLineParser &parser);

} // namespace lagwarden::cli
