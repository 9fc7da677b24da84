// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QStringList>

namespace lagwarden {

/// One record of __consumer_offsets about a group's members.
struct MemberChange
{
    enum Kind {
        Generation, ///< A classic group has finished a rebalance, and these are all its members.
        Joined,
        Assigned,      ///< The assignment names its topics by their ids.
        AssignedTasks, ///< The assignment has subtopologies in place of topics.
        Left,
    };

    Millis at{};
    Kind kind = Generation;
    std::vector<Member> members; ///< Every kind but the first has exactly one.
    int generation = 0;
    bool isFirstAssignment = false; ///< The member has only just joined.
};

/// A group's commits and rebalances, as __consumer_offsets has them up to now. Times are UTC.
struct GroupLog
{
    static constexpr qint64 deleted = -1; ///< Stands for the offset of a commit that was deleted.

    /// It is NotFound where the topic is hidden, and Unsupported where groups are not kept in the
    /// partitions in which Apache Kafka keeps them.
    Fault fault = Fault::Unreachable;
    /// No record is missing from here on. An earlier one still holds until the next of its key.
    Millis wholeFrom{};
    bool isWhole = false;    ///< The log has every record that was ever written.
    bool isCutShort = false; ///< The budget or the time ran out before all that was asked was read.
    std::map<TopicPartition, std::vector<Mark>> commits; ///< Each list is in order of time.
    std::vector<MemberChange> memberChanges;
    /// Its partition has fewer replicas in sync than min.insync.replicas, so no commit is stored.
    bool refusesCommits = false;
};

struct GroupLogQuery
{
    QStringList groups;
    Millis from{};
    Millis patience = 10s; ///< After this long, no further part is read.
};

/// Where an audited change put a group's commits, and when, in UTC.
struct Intent
{
    QString group;
    Offsets targets;
    Millis at{};

    static constexpr Millis lasts = 10min; ///< For so long, a leap to the targets is no finding.
};

} // namespace lagwarden
