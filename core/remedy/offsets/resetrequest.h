// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/groupnotes.h"
#include "core/assessment/notices.h"
#include "core/remedy/offsets/resetplan.h"
#include "core/store/positions.h"

namespace lagwarden {

struct ResetScope
{
    bool allCommitted = false;               ///< Every partition that has a commit.
    std::map<QString, std::set<int>> topics; ///< With no numbers, the whole topic.

    bool isEmpty() const { return !allCommitted && topics.empty(); }
    bool covers(const TopicPartition &id) const;
};

/// The reset that the operator asks for, before the cluster is read.
struct ResetRequest
{
    QString group;
    ResetScope scope; ///< May be empty where `given` names the partitions.
    ResetTarget target;
    /// The targets of the modes from PastPosition on, other than OtherGroup.
    std::map<TopicPartition, Commit> given;
    QString clusterId; ///< The cluster and topics that `given` was taken from, where known.
    std::map<QString, QString> topicIds;
    std::set<TopicPartition> keptOutside; ///< These targets are not clamped to the log.
    /// Where the change that this one follows left the commits.
    std::map<TopicPartition, std::optional<qint64>> leftAt;
    bool isCheckpointed = false;
    bool readsRecords = true;    ///< Whether the profile lets the planner read any.
    std::vector<Notice> remarks; ///< Found while the request was put together.

    void give(const Offsets &offsets);
    Result<> giveFile(const QString &path);
    /// Takes the history's last position at or before the target's time, if it is near enough.
    Result<> givePosition(const std::optional<Position> &position);
    Result<> giveLastCommits(const LastCommits &last);
    /// The topics to read besides the group's own.
    std::set<QString> topics() const;
};

/// Gives the last commits seen on the partitions whose commits are gone.
LastCommits lastCommitsOf(const GroupLag &group);

/// Reads Apache's `topic` or `topic:0,1,2` into the scope.
Result<> addToScope(ResetScope &scope, const QString &text);

/// Since when the commit of the scope's one partition has been seen to stand; 0 if it has not.
Millis stuckSince(const GroupLag &group, const ResetScope &scope, Millis now);

} // namespace lagwarden
