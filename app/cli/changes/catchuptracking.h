// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/program.h"

namespace lagwarden::cli {

/// `split --track`.
ExitCode trackCatchUp(const QCommandLineParser &parser);

} // namespace lagwarden::cli
