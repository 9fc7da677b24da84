// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/monitor/assessor.h"

namespace lagwarden::testing {

/// 2026-01-01 00:00 UTC, which is a multiple of every step of the history.
constexpr Instant newYear{1000s, 1'767'225'600s};

struct Staged
{
    qint64 start = 0;
    std::optional<qint64> committed;
    qint64 end = 0;
    Fault fault = Fault::None;
};

/// One memberless group "g" on one topic "t".
inline Snapshot snapshotOf(Instant at, const std::vector<Staged> &partitions,
                           const QString &name = "g")
{
    Snapshot snapshot{.at = at, .clusterId = "test"};
    Group &group = snapshot.groups[name];
    group = {.state = GroupState::Empty,
             .members = std::vector<Member>(),
             .fault = Fault::None,
             .commitsAt = at};
    Topic &topic = snapshot.topics["t"];
    topic.fault = Fault::None;
    for (const Staged &offsets : partitions) {
        group.commits[{"t", int(topic.partitions.size())}] = {offsets.committed};
        PartitionLog &log = topic.partitions.emplace_back();
        log.fault = offsets.fault;
        log.start = {offsets.start, at};
        if (offsets.fault == Fault::None)
            log.end = {offsets.end, at};
    }
    return snapshot;
}

} // namespace lagwarden::testing
