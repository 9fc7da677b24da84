// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/ratemeter.h"

namespace lagwarden {

/// With KIP-848, the Java client commits from a thread of its own, and often includes some of the
/// batch that it has only just handed out. Where a minute holds few batches, that puts a member's
/// speed far off. Such a commit is never behind, so the true speed is that of the line under a
/// member's commits. It stands in for the trend while every commit is within a batch of it.
class MemberSpeeds
{
public:
    /// Corrects `progress.trend` in the rows of a KIP-848 group. `rhythms` are by member id.
    void correctTrends(GroupLag &group, const std::map<QString, CommitRhythm> &rhythms, Millis at);

private:
    struct Point
    {
        Millis at{};
        qint64 read = 0;
    };
    /// A member's last commits, since it joined or was last caught up or stopped.
    using Points = std::vector<Point>;

    static std::optional<double> slopeUnder(const Points &points, Millis commitInterval);

    std::map<QString, Points> m_points; ///< By member id.
    std::optional<Millis> m_seenAt;
};

} // namespace lagwarden
