// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/commitlog.h"

#include "core/kafka/grouprecord.h"

namespace lagwarden::kafka {

int offsetsPartitionOf(const QString &group, int partitions)
{
    quint32 hash = 0;
    for (const QChar unit : groupIdOf(group))
        hash = 31 * hash + unit.unicode();
    return qint32(hash) == INT32_MIN ? 0 : std::abs(qint32(hash)) % partitions;
}

CommitScan::CommitScan(const QStringList &groups)
{
    for (const QString &group : groups)
        histories.try_emplace(group);
}

void CommitScan::take(const Record &record)
{
    constexpr size_t maxAdvances = 50;
    const std::optional<QString> group = groupInKey(record.key.kept);
    const auto found = group ? histories.find(*group) : histories.end();
    if (found == histories.end())
        return;
    CommitHistory &history = found->second;
    const GroupRecord decoded = decodeGroupRecord(record);
    if (const auto *change = std::get_if<MemberChange>(&decoded);
        change && change->kind == MemberChange::Generation)
        history.rebalancedAt = record.value.size ? record.timestamp : std::nullopt;
    const auto *commit = std::get_if<LoggedCommit>(&decoded);
    if (!commit)
        return;
    const TopicPartition &id = commit->partition;
    if (!record.value.size) {
        history.committedAt.erase(id);
        m_offsets.erase({found->first, id});
        return;
    }
    const qint64 offset = commit->mark.offset;
    history.committedAt[id] = *record.timestamp;
    qint64 &before = m_offsets.try_emplace({found->first, id}, offset).first->second;
    if (std::exchange(before, offset) < offset
        && (history.advances.empty() || history.advances.back() != record.timestamp))
        history.advances.push_back(*record.timestamp);
    if (history.advances.size() > maxAdvances)
        history.advances.erase(history.advances.begin());
}

std::map<QString, CommitHistory> scanCommits(ClusterInspector &inspector, int partition,
                                             const PartitionLog &log, const QStringList &groups,
                                             qint64 &byteBudget, const std::stop_token &stop)
{
    constexpr int runLength = 20'000;
    const qint64 start = log.start->offset;
    const qint64 end = log.stable.value_or(*log.end).offset;
    CommitScan scan(groups);
    qint64 next = start;
    bool isCompacted = start > 0;
    std::optional<Millis> unbrokenSince; ///< When the records after an unread stretch begin.
    for (int run = 0; run < 2 && next < end; ++run) {
        const qint64 from = run == 0 ? start : std::max(next, end - runLength);
        const RecordsReply reply =
            inspector.read({{offsetsTopic, partition}, from, runLength, RecordQuery::whole}, stop);
        if (reply.fault != Fault::None)
            return CommitScan(groups).histories;
        if (from > next)
            unbrokenSince = reply.records.empty() ? std::nullopt : reply.records.front().timestamp;
        for (const Record &record : reply.records) {
            // A transaction's marker takes one offset, so only a wider gap is compaction's.
            isCompacted = isCompacted || record.offset > next + 1;
            next = record.offset + 1;
            byteBudget -= record.size;
            scan.take(record);
        }
        next = std::max(next, reply.endsAt.value_or(next));
    }
    for (auto &[group, history] : scan.histories) {
        Millis latest = history.rebalancedAt.value_or(0ms);
        for (const auto &[id, time] : history.committedAt)
            latest = std::max(latest, time);
        const bool isFound = !history.committedAt.empty() && next >= end;
        history.isLatest = isFound && latest >= unbrokenSince;
        history.isWhole = isFound && !isCompacted;
    }
    return std::move(scan.histories);
}

} // namespace lagwarden::kafka
