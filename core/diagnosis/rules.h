// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Every finding that holds at this moment, in the order of their codes. The group's forecasts
/// must have been made.
std::vector<Finding> applyRules(const Situation &situation);

/// Moves the expiry of records or commits to the front when it is near, and a stuck partition
/// ahead of the consumers that were stopped over it.
void putUrgentFirst(std::vector<Finding> &findings);

namespace rules {

using Found = std::optional<Finding>;

/// Of the rows that count in the group's totals, those that pass the test.
Rows countedWhere(const GroupLag &group, auto test)
{
    Rows rows;
    for (const PartitionLag &row : group.partitions) {
        if (!row.topicLeft && test(row))
            rows.push_back(&row);
    }
    return rows;
}

/// Concerns these partitions and their owners.
Finding findingOn(FindingCode code, const GroupLag &group, const Rows &rows);

// Offsets that were never read, or never will be.
Found dataLoss(const Situation &situation);
Found offsetJump(const Situation &situation);
Found outOfRange(const Situation &situation);
Found retentionRisk(const Situation &situation);

Found commitsExpiring(const Situation &situation);

// Records that no member is reading.
Found unassigned(const Situation &situation);
Found unreadTopic(const Situation &situation);
Found neverCommitted(const Situation &situation);

// Why reading has stopped.
Found brokerTrouble(const Situation &situation);
Found rebalanceStorm(const Situation &situation);
Found standstill(const Situation &situation); ///< no-consumers, commits-stopped or stalled.
Found openTransaction(const Situation &situation);
Found stuckPartition(const Situation &situation);

// Why reading is too slow. Each needs a lane that is failing.
Found hotPartition(const Situation &situation);
Found slowMember(const Situation &situation);
Found consumerSlowdown(const Situation &situation);
Found producerSurge(const Situation &situation);
Found partitionLimit(const Situation &situation);
Finding fallingBehind(const Situation &situation);

} // namespace rules

} // namespace lagwarden
