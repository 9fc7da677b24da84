// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/lag.h"

namespace lagwarden {

/// Members keep leaving at the same commits, so each one meets the same records again.
struct Loop
{
    Rows rows;
    int departures = 0;
    bool isEviction = false; ///< They overrun max.poll.interval.ms. Otherwise they crash.
    Millis limit{};          ///< That setting if it is known, or else how long they lasted.
    bool isLimitKnown = false;
    std::optional<Millis> batchTime; ///< From a member's last commit until it came back.
};

/// Remembers the members that left with records waiting, and where their commits stood.
class DepartureWatch
{
public:
    /// Call it once the group's rates are measured.
    void note(const GroupLag &group, Millis at, std::optional<Millis> pollInterval);
    std::optional<Loop> loop(const GroupLag &group, Millis at) const;
    /// Whether max.poll.interval.ms is unknown or may have changed, and would tell an eviction from
    /// a crash.
    bool wantsPollInterval() const { return m_wantsPollInterval; }
    /// Returns that setting if the last member to leave had overrun it.
    std::optional<Millis> overrunLimit() const;

private:
    struct Present
    {
        Millis seenFirstAt{};
        Member member; ///< It keeps its last assignment through a rebalance, which hides that.
    };
    struct Departure
    {
        Millis at{};
        QString client;   ///< Its client id and host, which it has again when it comes back.
        Millis silence{}; ///< How long it had gone without a commit.
        Offsets waiting;
        std::optional<Millis> awayFor;
    };

    void noteDeparture(const Present &gone, const GroupLag &group, Millis at);
    bool isEviction(const Departure &departure) const;
    Loop loopAt(const PartitionLag &row, Millis at) const;

    std::map<QString, Present> m_present; ///< By member id.
    std::vector<Departure> m_departures;
    std::optional<Millis> m_pollInterval;
    bool m_wantsPollInterval = false;
};

} // namespace lagwarden
