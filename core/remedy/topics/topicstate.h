// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/readings.h"
#include "core/cluster/clusterinspector.h"

namespace lagwarden {

/// A fresh reading of one topic and of all groups, against which a change to the topic is checked.
struct TopicState
{
    QString name;
    Snapshot snapshot;
    TopicConfig config;
    bool hidesGroups = false; ///< ACLs keep some groups out of the listing.

    /// Fails for a topic that is missing, unreadable, or Kafka's own.
    static Result<TopicState> read(const QString &name, ClusterInspector &inspector,
                                   const std::stop_token &stop);

    const Topic &topic() const { return snapshot.topics.at(name); }
    int partitionCount() const { return int(topic().partitions.size()); }
    /// The groups that have a commit on it, or are assigned some of it.
    QStringList readers() const;
    /// Fails, with the reason, if there may be other readers than readers() lists.
    Result<> checkReadersKnown() const;
    /// Where a reader would go on, within the log. Nothing where the log cannot be read.
    std::optional<qint64> positionOf(const QString &group, int partition) const;
};

/// Guards what cannot be undone, as a hidden group may read the topic and be protected.
Guard allReadersGuard(const Result<TopicState> &now);

} // namespace lagwarden
