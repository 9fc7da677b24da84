// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/arrivals/endcurve.h"
#include "core/monitor/pastcommits.h"
#include "core/monitor/pastmembers.h"

namespace lagwarden {

/// Returns the part of a snapshot that is about these groups and their topics.
Snapshot partOf(const Snapshot &snapshot, const QStringList &groups);

/// Makes the snapshots that polls of one group would have given at earlier times. What the cluster
/// no longer tells is a fault in them, as it would be in a poll.
class PastSnapshots
{
public:
    /// `present` has that group alone. All arguments must outlive this.
    PastSnapshots(const Snapshot &present, const GroupLog &log,
                  const std::map<QString, TracedTopic> &traced);

    /// Times must rise from call to call.
    Snapshot at(Millis utc);

private:
    Topic topicAt(const QString &name, Group &group, Instant at);

    const Snapshot &m_present;
    const GroupLog &m_log;
    const std::map<QString, TracedTopic> &m_traced;
    PastCommits m_commits;
    PastMembers m_members;
    std::map<QString, size_t> m_partitionCounts;
};

} // namespace lagwarden
