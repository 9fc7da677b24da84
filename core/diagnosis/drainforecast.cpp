// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/diagnosis/drainforecast.h"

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
    if (const auto failing = situation.readersWhere(&Reader::isFailing); !failing.empty())
        return {.drains = false,
                .slowest = std::ranges::max(failing, {}, &Reader::backlog)->member};
    const auto isUnknown = [](const PartitionLag &row) {
        return !row.topicLeft && !row.backlog && row.status != PartitionStatus::NoCommit;
    };
    // A time must not rest on a partition that is not moving, nor on one that may never.
    const auto isInDoubt = [](const PartitionLag *row) {
        return row->age.doubt == Age::Doubt::MayBeRead;
    };
    const bool isBehind = !situation.readersWhere(&Reader::isBehind).empty();
    if (!situation.paused.empty()
        || (!isBehind && std::ranges::any_of(situation.waiting, isInDoubt)))
        return {};
    if (!situation.group.totals.backlog.value()
        || std::ranges::any_of(situation.group.partitions, isUnknown)
        || std::ranges::count(situation.readers, Reader::State::Measuring, &Reader::state) > 0)
        return {};

    Drain drain{.drains = true};
    Reader pooled;
    // On average a commit is seen this long after it was made, and more has arrived since.
    const Millis seenLate =
        std::min(situation.pace, situation.group.commitInterval.value_or(0ms)) / 2;
    for (const Reader *reader : situation.readersWhere(&Reader::isBehind)) {
        const auto timeAt = [reader, seenLate](double gain) {
            const double backlog = reader->backlog - reader->in * toSeconds(seenLate);
            return std::max<Millis>(1s,
                                    fromSeconds(backlog / gain) - reader->backlogAge - seenLate);
        };
        const double gain = reader->out - reader->in;
        if (timeAt(gain) > drain.expected) {
            drain.expected = timeAt(gain);
            drain.slowest = reader->member;
        }
        drain.soonest = std::max(drain.soonest, timeAt(gain + reader->error));
        drain.latest = std::max(drain.latest, timeAt(gain - reader->error));
        if (!reader->member) {
            pooled.backlog += reader->backlog;
            pooled.out += gain + reader->error;
        }
    }
    // Partitions with no known owner may share readers, who move on as each one empties.
    if (pooled.out > 0)
        drain.soonest = std::min(drain.soonest, fromSeconds(pooled.backlog / pooled.out));
    return drain;
}

} // namespace lagwarden
