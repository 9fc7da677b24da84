// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterreader.h"

#include <unordered_map>

namespace lagwarden {

/// Chooses which groups to watch on a cluster that is past the limits: those named or on screen,
/// then those seen with members, then those watched already. So the choice holds still, and a
/// group whose consumers die stays in it.
class WatchList
{
public:
    void beginSweep();
    /// Returns the groups to leave out. Ask again once more of their commits and topics are known.
    std::set<QString> excess(const std::map<QString, Group> &groups,
                             const std::map<QString, Topic> &topics, const SweepScope &sweepScope);
    int leftOut() const;

private:
    struct Known
    {
        qint64 partitions = 0;
        bool hasHadMembers = false;
        bool wasWatched = false;
        bool isLeftOut = false;
        bool isListed = false; ///< The cluster listed it in this sweep.
    };

    std::unordered_map<QString, Known> m_groups;
};

} // namespace lagwarden
