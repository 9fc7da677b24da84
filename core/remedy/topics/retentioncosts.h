// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/topics/topicstate.h"

/// What a change of retention costs: disk when it grows, and records when it shrinks.
namespace lagwarden {

/// A topic's retention.ms and retention.bytes (for each partition). Below 0 there is no limit.
struct RetentionLimits
{
    qint64 time = -1;
    qint64 bytes = -1;
};

struct ExtraDisk
{
    /// How one partition's replicas grow under the new limits, in bytes.
    struct Growth
    {
        double perSecond = 0;
        double upTo = 0; ///< Infinite when nothing limits it.
    };

    std::map<TopicPartition, Growth> partitions;
    std::vector<BrokerLogDirs> dirs;
    std::optional<double> bytesPerDay; ///< Empty when no record could be sized.
    std::optional<double> atMost;      ///< Empty too when nothing limits it.
    bool isSizeBound = false;          ///< The size limit will delete before the time limit does.
};

/// Estimates the extra disk for all replicas, at the last hour's produce rate.
ExtraDisk estimateExtraDisk(const TopicState &state, RetentionLimits before, RetentionLimits after,
                            WritePath &path, const std::stop_token &stop);

/// Passes when these limits would delete no record that any group has yet to read.
Guard unreadGuard(const TopicState &state, RetentionLimits limits, WritePath &path,
                  const std::stop_token &stop);

} // namespace lagwarden
