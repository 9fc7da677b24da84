// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/analysis/ages.h"

#include "core/analysis/lag.h"

namespace lagwarden {

void dateBacklog(GroupLag &group, const LogBook &book, Millis now)
{
    for (PartitionLag &row : group.partitions) {
        if (!row.backlog)
            continue;
        const PartitionBook &log = *book.partition(row.id);
        const qint64 from = nextUnread(row);
        const qint64 readableEnd = from + readable(row);
        const Head *head = log.headAt(from, readableEnd);
        if (from < readableEnd && head && head->kind == Head::Kind::MarkersOnly) {
            row.backlog = row.held;
            if (row.status == PartitionStatus::Lagging)
                row.status =
                    row.held > 0 ? PartitionStatus::OpenTransaction : PartitionStatus::MarkersOnly;
        }
        if (const Head *expired = row.lost > 0 ? log.headAt(*row.committed, from) : nullptr;
            expired && expired->kind == Head::Kind::MarkersOnly)
            row.status = row.backlog > 0 ? PartitionStatus::Lagging : PartitionStatus::MarkersOnly;
        if (readable(row) > 0)
            row.age = log.ageAt(from, readableEnd, now);
        else
            row.age = row.held > 0 ? Age{.doubt = Age::Doubt::Held} : Age{0ms, Age::Doubt::None};
    }
}

void describeTopics(GroupLag &group, const LogBook &book)
{
    for (TopicLag &topic : group.topics) {
        const TopicBook *known = book.topic(topic.name);
        if (!known)
            continue;
        if (known->config) {
            topic.compacts = known->config->compacts;
            topic.retention =
                known->config->fault == Fault::None ? known->config->retention : known->startAge;
        }
        topic.deniesRecords = known->deniesRecords;
        topic.deniesConfig = known->config && known->config->fault == Fault::Denied;
        topic.recordSize = known->recordSize;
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
