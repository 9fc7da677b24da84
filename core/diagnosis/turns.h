// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/analysis/lag.h"

#include <set>

namespace lagwarden {

/// Under backlog a consumer reads its partitions in turns, one fetch of each. This tells a
/// partition that waits for its turn from one that its reader passes over.
class Turns
{
public:
    /// `waiting` has the partitions with records to read. One whose commit has stood still for
    /// `patience` no longer counts as taking turns.
    Turns(const GroupLag &group, const Rows &waiting, Millis patience);

    /// Whether the row's reader is working through a backlog on another partition.
    bool isReaderBusy(const PartitionLag &row) const { return m_busy.contains(row.member); }
    /// Whether its reader has committed more elsewhere than one turn of each other partition holds.
    bool isPassedOver(const PartitionLag &row) const;

private:
    double turnOf(const PartitionLag &row) const;

    const GroupLag &m_group;
    std::set<std::optional<int>> m_busy;
    /// By topic: the most offsets in a turn, from members whose every partition gets its turns.
    std::map<QString, qint64> m_seenTurns;
    std::map<int, double> m_rounds; ///< By member: the most offsets in one turn of each partition.
};

} // namespace lagwarden
