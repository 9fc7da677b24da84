// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/instant.h"

#include <QStringList>

#include <vector>

namespace lagwarden::testing {

/// A real application, and what happens to it. Its group and its topic have its name.
struct StagedSituation
{
    QString name;
    QString expected; ///< The code of the right first finding.
    /// Commands of Applications.java with semicolons between. Each may begin with the second at
    /// which it is given, counted from the onset; those without are given at the start.
    QString script;
    int topics = 1;
    int partitions = 6;

    bool isHealthy() const { return expected == "healthy"; }
    /// The interval at which its client commits by default.
    Millis commitInterval() const;
};

std::vector<StagedSituation> allSituations();

} // namespace lagwarden::testing
