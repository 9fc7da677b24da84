// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/change.h"
#include "core/change/remedy.h"
#include "core/cluster/partitioners.h"
#include "core/remedy/quarantine/quarantine.h"
#include "core/remedy/topics/topicstate.h"

namespace lagwarden {

/// Which quarantined records to send, and how.
struct ReplaySettings
{
    QString records; ///< Their numbers, as in `12,14-20`.
    double rate = 10;
    int tries = 3;
    bool freshTimestamps = false;
    /// The code of the partitioner that places keys in another topic than their own. Plans saved
    /// by release 0.1.0 name none, and were approved for murmur2.
    QString partitioner;

    QString digest; ///< See jointDigest().

    /// Those of its records that are still in the list, in whatever state.
    QuarantineList recordsIn(const QuarantineList &list) const;
};

/// A key must land where the topic's own producers put it, or its records lose their order. Where
/// the topic has too few keys to tell, they are taken to be like those of the records' origin.
Result<Partitioner> partitionerOf(const TopicState &target, const QString &origin,
                                  const QString &named, const PlanContext &context);

/// Numbers are this computer's own, so a plan is bound to the records and their repairs themselves.
QString jointDigest(const QuarantineList &entries);

/// Sends a replay's records at its rate. Each is marked on disk before it is sent and after, so
/// that a crash leaves at most a tenth of a second's worth in doubt. It ends at the first record
/// whose tries are used up, so that later ones do not overtake it.
Result<> sendReplay(const ReplaySettings &settings, const WriteJob &job);

} // namespace lagwarden
