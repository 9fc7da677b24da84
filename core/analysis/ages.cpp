// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/ages.h"

#include "core/analysis/lag.h"

namespace lagwarden {

namespace {

void dateRow(PartitionLag &row, const GroupLag &group, const TopicArrivals &topic, Millis now)
{
    const PartitionArrivals &log = topic.partitions.at(row.id.partition);
    const qint64 from = nextUnread(row);
    const qint64 readableEnd = from + readable(row);
    const Head *head = log.headAt(from, readableEnd);
    // Probes skip aborted records, which a read_uncommitted consumer has to read.
    constexpr qint64 maxMarkers = 10;
    const bool mayBeAborted = group.readsUncommitted && readable(row) > maxMarkers;
    if (from < readableEnd && head && head->kind == Head::Kind::MarkersOnly && !mayBeAborted) {
        row.mayBeRead = false;
        row.backlog = row.held;
        if (row.status == PartitionStatus::Lagging)
            row.status =
                row.held > 0 ? PartitionStatus::OpenTransaction : PartitionStatus::MarkersOnly;
    }
    if (const Head *expired =
            row.committed && row.lost > 0 ? log.headAt(*row.committed, from) : nullptr;
        expired && expired->kind == Head::Kind::MarkersOnly)
        row.status = row.backlog > 0 ? PartitionStatus::Lagging : PartitionStatus::MarkersOnly;
    if (readable(row) > 0)
        row.age = log.ageAt(from, readableEnd, now);
    else if (row.held > 0)
        row.age = {log.heldFor() > 0ms ? std::optional(log.heldFor()) : std::nullopt,
                   Age::Doubt::Held};
    else
        row.age = {0ms, Age::Doubt::None};
    if (topic.stampsLateBy && row.age.value && row.age.doubt != Age::Doubt::WrongTimestamp
        && readable(row) > 0 && !log.wasSeenToArrive(from))
        // That is known to a twentieth, and the error must not pass for an age.
        row.age = {std::max(*row.age.value - *topic.stampsLateBy * 21 / 20,
                            now - log.watchedSince().value_or(now)),
                   Age::Doubt::WrongTimestamp};
    if (row.mayBeRead && row.lost == 0 && row.age.value >= Millis(10s))
        row.age.doubt = Age::Doubt::MayBeRead;
    row.isUpperBound =
        row.isUpperBound || (row.backlog > 0 && topic.config && topic.config->compacts);
}

} // namespace

void dateBacklog(GroupLag &group, const ClusterArrivals &arrivals, Millis now)
{
    for (const std::span<PartitionLag> rows : byTopic(group.partitions)) {
        const TopicArrivals *topic = arrivals.topic(rows.front().id.topic);
        if (topic)
            topic->prefetch();
        for (PartitionLag &row : rows) {
            if (row.backlog)
                dateRow(row, group, *topic, now);
        }
    }
}

void describeTopics(GroupLag &group, const ClusterArrivals &arrivals)
{
    for (TopicLag &topic : group.topics) {
        const TopicArrivals *known = arrivals.topic(topic.name);
        if (!known)
            continue;
        if (known->config) {
            topic.compacts = known->config->compacts;
            if (known->config->fault == Fault::None)
                topic.overrides = known->config->overrides;
            topic.retention = known->config->fault == Fault::None ? known->config->retention
                                                                  : known->estimatedRetention();
        }
        topic.fellSilent = known->fellSilent;
        topic.deniesRecords = known->deniesRecords;
        topic.deniesConfig = known->config && known->config->fault == Fault::Denied;
        topic.recordSize = known->recordSize;
        topic.storedSize = known->storedSize;
        topic.stampsLateBy = known->stampsLateBy;
        topic.rebuilt = known->trustedRebuilt();
        if (topic.totals.backlog.sum == 0 || !topic.totals.in.complete())
            continue;
        const std::vector<RateSpan> history = known->rateHistory();
        topic.hasHistory = !history.empty() && history.back().to - history.front().from >= 5min;
        topic.baseline = baselineBefore(history, topic.inLately);
        if (topic.baseline && known->imported)
            topic.baseline->isImported = topic.baseline->until - 30min < known->imported->back().to;
    }
}

} // namespace lagwarden
