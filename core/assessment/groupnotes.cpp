// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/assessment/groupnotes.h"

namespace lagwarden {

qint64 Skip::offsets() const
{
    qint64 sum = 0;
    for (const auto &[partition, range] : ranges)
        sum += range.to - range.from;
    return sum;
}

void extend(std::optional<Skip> &skip, const TopicPartition &partition, Skip::Range range,
            Instant at)
{
    if (!skip)
        skip.emplace();
    const auto [entry, isNew] = skip->ranges.try_emplace(partition, range);
    if (isNew || range.to != entry->second.to)
        std::tie(skip->at, skip->isRebuilt) = std::pair(at, false);
    // Records were read between two separate skips, so only the latest is told.
    entry->second = {range.from <= entry->second.to ? std::min(range.from, entry->second.from)
                                                    : range.from,
                     range.to};
}

void GroupNotes::acknowledge(Millis upTo)
{
    if (jumped && jumped->at.steady <= upTo)
        acknowledgedJump = jumped->at.utc;
    for (std::optional<Skip> *skip : {&expired, &jumped}) {
        if (*skip && (*skip)->at.steady <= upTo)
            skip->reset();
    }
    if (commits.goneAt.steady <= upTo)
        commits.gone.clear();
}

} // namespace lagwarden
