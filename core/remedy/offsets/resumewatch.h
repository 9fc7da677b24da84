// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/offsets/readback.h"

namespace lagwarden {

/// Follows a group after a reset, to see where its consumers resume. Only a partition's first new
/// commit says anything.
class ResumeWatch
{
public:
    enum State {
        Waiting,
        Resumed,
        Unproven, ///< A replay's first commit is already back at the old offset, or beyond.
        Overwritten,
    };
    struct Sign
    {
        State state = Waiting;
        std::optional<qint64> commit;
    };

    ResumeWatch(ResetPlan plan, PartitionResults results);

    /// Gives an event for the audit log when this reading shows a new overwrite.
    std::optional<AuditEvent> note(const Snapshot &snapshot);

    const PartitionResults &results() const { return m_results; }
    /// Has a sign for each partition that was written.
    const std::map<TopicPartition, Sign> &signs() const { return m_signs; }
    std::vector<TopicPartition> partitionsThatAre(State state) const;
    /// Whether members have joined, or commits have moved on.
    bool hasResumed() const;

private:
    State judge(const Move &move, std::optional<qint64> commit) const;

    ResetPlan m_plan;
    PartitionResults m_results;
    std::map<TopicPartition, Sign> m_signs;
    bool m_sawMembers = false;
};

QString wordFor(const ResumeWatch::Sign &sign);

} // namespace lagwarden
