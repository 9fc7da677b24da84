// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/finding.h"

namespace lagwarden {

/// Keeps verdicts from flapping: showing a finding takes some seconds, and dropping it some more.
class VerdictHold
{
public:
    /// `found` and the result are in order of rank, and never empty. A first "healthy" that
    /// `lacksASpeed` rests on arrivals alone, which a burst inflates, so it delays nothing.
    std::vector<Finding> pass(std::vector<Finding> found, Instant at, bool lacksASpeed);
    /// Drops a finding that the facts refute, without the usual wait.
    void drop(FindingCode code) { m_held.erase(code); }
    /// Has the next findings shown at once, as those of a first poll are.
    void hurry() { m_hasJudged = false; }
    /// Dates findings as `watched` last did, if that was after the first judgement here.
    void keepOnsets(const VerdictHold &watched);

private:
    struct Held
    {
        Finding finding;
        Millis since{};
        Millis lastFound{};
        bool isShown = false;
    };

    struct ByRank
    {
        bool operator()(FindingCode one, FindingCode other) const
        {
            return rankOf(one) < rankOf(other);
        }
    };

    void noteOnsets(Millis utc);

    std::map<FindingCode, Held, ByRank> m_held;
    /// The onsets that were known at the last judgement. They outlast the measuring after a gap.
    std::map<FindingCode, Millis> m_onsets;
    std::optional<Millis> m_firstJudgedAt; ///< These two are in UTC.
    Millis m_judgedAt{};
    bool m_hasJudged = false;
};

} // namespace lagwarden
