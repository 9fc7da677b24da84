// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/finding.h"

namespace lagwarden::testing {

struct TrialResult
{
    FindingCode staged;
    FindingCode found;
    std::optional<FindingCode> raisedWhileHealthy; ///< The first, at any poll.
    QString setting;
};

/// A group of random size, rates, noise and commit interval, with one fault or none. It is judged
/// five commit intervals after the fault, and no sooner than 60 s.
TrialResult runTrial(quint64 seed);

} // namespace lagwarden::testing
