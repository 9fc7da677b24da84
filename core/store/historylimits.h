// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/result.h"

namespace lagwarden {

/// How much of each cluster's history is kept. Incidents are kept apart, and whole.
struct HistoryLimits
{
    static constexpr int maxDays = 365;
    static constexpr int minMegabytes = 10;
    static constexpr int maxMegabytes = 100'000;

    int days = 7;
    int megabytesPerDay = 200; ///< The file is always allowed at least one day's worth.
    /// A poll of a larger cluster stores partitions only for its NotableGroups.
    qint64 partitionsPerPoll = 100'000;

    static Result<HistoryLimits> saved();
    void save() const;
};

} // namespace lagwarden
