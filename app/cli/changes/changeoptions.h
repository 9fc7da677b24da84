// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "app/cli/changes/terms.h"
#include "core/connection/target.h"

namespace lagwarden::cli {

/// What every command that changes a cluster reads from its options first.
struct ChangeOptions
{
    Target target;
    Terms terms;
};

/// Only the `repeatable` options may be given twice. `otherwise` stands in when no cluster is
/// named.
Result<ChangeOptions> chosenChangeOptions(const QCommandLineParser &parser,
                                          const QStringList &repeatable = {},
                                          const std::optional<Target> &otherwise = {});

} // namespace lagwarden::cli
