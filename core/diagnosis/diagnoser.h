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
    /// Call it when a rebuilt past is taken over, so that what the present adds is shown at once.
    void hurry() { m_hold.hurry(); }
    /// Takes over what was learnt by watching before the rebuilt past begins.
    void keepWatched(const Diagnoser &watched);
    bool wantsPollInterval() const { return m_departures.wantsPollInterval(); }

private:
    void diagnoseUnreadable(GroupLag &group, const Assessment &cluster);
    void recall(GroupLag &group, const Assessment &cluster, const ClusterArrivals &arrivals,
                GroupNotes &notes);
    void dropRefuted(const Situation &situation);
    void learn(const Situation &situation, Millis at);

    ChurnWatch m_churn;
    DepartureWatch m_departures;
    SkipWatch m_skips;
    VerdictHold m_hold;
    GroupPast m_past;
    Millis m_bestRateAt{};
    std::optional<Millis> m_movingSince;
    std::optional<Instant> m_unreachableSince;
    bool m_hasBeenRead = false;
};

} // namespace lagwarden
