// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/readings.h"
#include "core/cluster/clusterinspector.h"

namespace lagwarden {

/// A topic and all groups, read afresh.
struct TopicState
{
    QString name;
    Snapshot snapshot;
    TopicConfig config;
    bool hidesGroups = false; ///< ACLs keep some out of the listing.

    /// Fails for a topic that is missing, unreadable, or Kafka's own.
    static Result<TopicState> read(const QString &name, ClusterInspector &inspector,
                                   const std::stop_token &stop);

    const Topic &topic() const { return snapshot.topics.at(name); }
    int partitionCount() const { return int(topic().partitions.size()); }
    /// The groups that have a commit on it, or are assigned some of it.
    QStringList readers() const;
    /// Why there may be other readers than those, if so.
    Result<> checkReadersKnown() const;
    /// Where a reader would go on, within the log. Nothing where the log cannot be read.
    std::optional<qint64> positionOf(const QString &group, int partition) const;
};

/// For what cannot be undone: a group that is out of sight may read the topic, and be protected.
Guard allReadersGuard(const Result<TopicState> &now);

} // namespace lagwarden
