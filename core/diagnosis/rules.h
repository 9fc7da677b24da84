// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/diagnosis/situation.h"

namespace lagwarden {

/// Returns every finding that holds now, in order of rank. Make the group's forecasts first.
std::vector<Finding> applyRules(const Situation &situation);

/// Moves the expiry of records or commits to the front when it is near, and a stuck partition
/// ahead of the consumers that were stopped over it.
void putUrgentFirst(std::vector<Finding> &findings);

namespace rules {

using Found = std::optional<Finding>;

Rows countedWhere(const GroupLag &group, auto test)
{
    Rows rows;
    for (const PartitionLag &row : group.partitions) {
        if (!row.topicLeft && test(row))
            rows.push_back(&row);
    }
    return rows;
}

Finding findingOn(FindingCode code, const GroupLag &group, const Rows &rows);

/// These two date a finding: from when the rows' commits stood still with records waiting, or from
/// when their readers last kept up.
void dateStop(Finding &finding, const Situation &situation, const Rows &rows);
void dateShortfall(Finding &finding, const Situation &situation, const Rows &rows);

/// A pure function that gives its finding if that holds. Each file of rules lists its own.
using Rule = Found (*)(const Situation &);

/// These rules find offsets that were never read, or never will be.
std::vector<Rule> lossRules();
std::vector<Rule> unreadRules();
/// These find why reading has stopped.
std::vector<Rule> stopRules();
/// These find members that keep leaving, and the coordinator's faults.
std::vector<Rule> memberRules();
/// These find changes in what there is to read.
std::vector<Rule> inputRules();
/// Gives the only finding of a group whose coordinator has not answered since this UTC time.
Finding silentCoordinator(const GroupLag &group, Millis since);
/// Adds why reading is too slow, at least one finding. Some reader must be failing to keep up.
void explainSlowness(const Situation &situation, std::vector<Finding> &found);

} // namespace rules

} // namespace lagwarden
