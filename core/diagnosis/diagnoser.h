// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/clusterarrivals.h"
#include "core/diagnosis/skipwatch.h"
#include "core/diagnosis/verdicthold.h"

namespace lagwarden {

/// Diagnoses one group. It holds all that is remembered between polls, so that the rules are pure.
class Diagnoser
{
public:
    /// Call it before the group's rates are measured.
    void noteMembers(const GroupLag &group, Millis at) { m_churn.note(group, at); }
    Millis reassignedAt() const { return m_churn.changedAt(); }
    void setIntended(Offsets offsets) { m_skips.setIntended(std::move(offsets)); }

    void diagnose(GroupLag &group, const Assessment &cluster, const ClusterArrivals &arrivals,
                  GroupNotes &notes);

private:
    void learn(const Situation &situation, Millis at);

    ChurnWatch m_churn;
    SkipWatch m_skips;
    VerdictHold m_hold;
    GroupPast m_past;
    Millis m_bestRateAt{};
    std::optional<Millis> m_movingSince;
};

} // namespace lagwarden
