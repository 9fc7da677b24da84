// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/partitioners.h"
#include "core/remedy/topics/topicstate.h"

namespace lagwarden {

/// Where a topic's producers have put the keys of its latest records.
struct KeyPlacement
{
    int records = 0;
    bool isReadable = true;
    std::set<std::pair<QByteArray, int>> keys; ///< Each with the partition that it was found on.

    /// Samples up to eight partitions. Nothing is read where the profile forbids it.
    static KeyPlacement sample(const TopicState &state, WritePath &path,
                               const std::stop_token &stop);

    /// The share of the keys that would be where they are, on a topic with this many partitions.
    double shareInPlace(Partitioner partitioner, int partitions) const;
    /// Lists the partitioners that explain the sample. With few keys, several may.
    std::vector<Partitioner> fitting(int partitions) const;
};

} // namespace lagwarden
