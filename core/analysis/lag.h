// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/assessment/assessment.h"

namespace lagwarden {

using Rows = std::vector<const PartitionLag *>;

/// Even consumers that keep up have a backlog of this many offsets between two commits.
constexpr double smallBacklog = 50;

/// Works out one group's partitions, owners and offsets from a single sweep, without rates or
/// totals. Rows come from commits, assignments and topic metadata together, so that none is hidden.
/// `gone` has the last commits of the partitions that have lost theirs. `room` is an empty list
/// whose capacity the rows are to use.
GroupLag measureLag(const QString &name, const Group &group, const std::map<QString, Topic> &topics,
                    const Offsets &gone = {}, std::vector<PartitionLag> room = {});

/// Gives a readable row with no commit a backlog, counted from this offset.
void presume(PartitionLag &row, qint64 offset);

/// Returns the first offset that the group has still to read. The row must have a backlog.
inline qint64 nextUnread(const PartitionLag &row)
{
    // A share group's lag leaves out what it has acknowledged past its start offset.
    const qint64 position = row.lag && row.end ? *row.end - *row.lag
                            : row.committed    ? *row.committed
                                               : *row.presumed;
    return position + *row.lost;
}
/// The backlog that no open transaction holds.
inline qint64 readable(const PartitionLag &row)
{
    return row.backlog.value_or(0) - row.held;
}

/// The produce rate since the group's trend last changed, where that is known.
inline double arrivalRate(const PartitionLag &row)
{
    return row.progress.trend && !row.isStopped ? row.progress.trend->in
                                                : row.in.perSecond.value_or(0);
}

/// Kafka Streams trims such a topic up to its own commit.
inline bool isRepartitionTopic(const QString &topic)
{
    return topic.endsWith(u"-repartition");
}

/// Whether it is one of Apache's console tools, which only look at a topic and need not keep up.
bool isConsoleConsumer(const GroupLag &group);
bool isStreamsApplication(const GroupLag &group);
bool isConnector(const GroupLag &group);
/// How long a record can wait for a commit under common clients' defaults: they commit every 5 s,
/// Streams every 30 s and Connect every 60 s.
Millis longestUsualWait(const GroupLag &group);

/// Fills in the totals of the group, its members and its topics from its partitions.
void addUp(GroupLag &group);

} // namespace lagwarden
