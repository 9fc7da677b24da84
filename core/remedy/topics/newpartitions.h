// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/remedy/topics/topicstate.h"

/// A consumer with no commit on a partition starts where its auto.offset.reset says, by default at
/// the end. Producers may find an added partition minutes before it does, and it then misses their
/// records. A commit at the start prevents that, and Kafka takes one only for an empty group.
namespace lagwarden {

/// The readers that cannot be given such commits: they are running, or we lack the right.
QStringList readersWithoutStart(const TopicState &state, ClusterInspector &inspector,
                                const std::stop_token &stop);

/// The empty readers that have no commit on some partition from `first` on.
QStringList stoppedReadersLackingStart(const TopicState &state, int first);

/// Commits offset 0 on the new partitions, and reads it back. Returns the groups where that failed.
QStringList commitStarts(const QString &topic, int first, const QStringList &groups,
                         const WriteJob &job);

} // namespace lagwarden
