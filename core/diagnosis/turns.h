// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/lag.h"

#include <set>

namespace lagwarden {

/// Under backlog a consumer reads one fetch of a partition, a turn, and then moves on. A round is a
/// turn of each. This tells a partition that waits for its turn from one that is passed over.
class Turns
{
public:
    /// `waiting` has the partitions with records to read. One whose commit has stood still for
    /// `patience` no longer counts as taking turns.
    Turns(const GroupLag &group, const Rows &waiting, Millis patience);

    /// Whether the row's reader is working through a backlog on another partition.
    bool isReaderBusy(const PartitionLag &row) const { return m_busyMembers.contains(row.member); }
    /// Whether its consumer has committed more elsewhere than a round, or earlier waits, explain.
    bool isPassedOver(const PartitionLag &row) const;

private:
    double maxOffsetsPerTurn(const PartitionLag &row) const;

    const GroupLag &m_group;
    std::set<std::optional<int>> m_busyMembers;
    /// By topic: the most offsets in a turn, from members whose every partition gets its turns.
    std::map<QString, qint64> m_seenTurns;
    std::map<int, double> m_maxRoundByMember;
};

} // namespace lagwarden
