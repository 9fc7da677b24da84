// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/forecast/drain.h"

#include <algorithm>

namespace lagwarden {

Drain forecastDrain(const Situation &situation)
{
    for (const Rows *rows : {&situation.stopped, &situation.held, &situation.unread}) {
        if (!rows->empty())
            return {.drains = false,
                    .slowest = situation.isStill ? std::nullopt : rows->front()->member};
    }
    if (situation.isMeasuring())
        return {};
    if (const auto failing = situation.lanesWhere(&Lane::isFailing); !failing.empty())
        return {.drains = false, .slowest = std::ranges::max(failing, {}, &Lane::backlog)->member};
    const auto isUnknown = [](const PartitionLag &row) {
        return !row.topicLeft && !row.backlog && row.status != PartitionStatus::NoCommit;
    };
    // A time must not rest on a partition that is not moving, nor on one that may never.
    const auto isInDoubt = [](const PartitionLag *row) {
        return row->age.doubt == Age::Doubt::MayBeRead;
    };
    const bool isBehind = !situation.lanesWhere(&Lane::isBehind).empty();
    if (!situation.paused.empty()
        || (!isBehind && std::ranges::any_of(situation.waiting, isInDoubt)))
        return {};
    if (!situation.group.totals.backlog.value()
        || std::ranges::any_of(situation.group.partitions, isUnknown)
        || std::ranges::count(situation.lanes, Lane::Course::Measuring, &Lane::course) > 0)
        return {};

    Drain drain{.drains = true};
    Lane pooled;
    for (const Lane *lane : situation.lanesWhere(&Lane::isBehind)) {
        const auto timeAt = [lane](double gain) {
            return std::max<Millis>(1s, fromSeconds(lane->backlog / gain) - lane->backlogAge);
        };
        const double gain = lane->out - lane->in;
        if (timeAt(gain) > drain.expected) {
            drain.expected = timeAt(gain);
            drain.slowest = lane->member;
        }
        drain.soonest = std::max(drain.soonest, timeAt(gain + lane->error));
        drain.latest = std::max(drain.latest, timeAt(gain - lane->error));
        if (!lane->member) {
            pooled.backlog += lane->backlog;
            pooled.out += gain + lane->error;
        }
    }
    // Partitions with no known owner may share readers, who move on as each one empties.
    if (pooled.out > 0)
        drain.soonest = std::min(drain.soonest, fromSeconds(pooled.backlog / pooled.out));
    return drain;
}

} // namespace lagwarden
