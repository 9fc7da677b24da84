// SPDX-License-Identifier: GPL-3.0-or-later
// The part of KafkaInspector that reads groups' pasts from __consumer_offsets.
#include "core/kafka/commitlog.h"
#include "core/kafka/grouplogscan.h"
#include "core/kafka/kafkainspector.h"

#include <QDeadlineTimer>

namespace lagwarden::kafka {

/// Gives every record from `from` up to `to`, or a fault.
RecordsReply KafkaInspector::readOffsetsTopic(int partition, qint64 from, qint64 to,
                                              qint64 &byteBudget, const std::stop_token &stop)
{
    RecordsReply all{Fault::None};
    while (from < to) {
        if (byteBudget <= 0)
            return {Fault::Unreachable};
        qint64 left = maxRunBytes;
        const RecordQuery query{
            {offsetsTopic, partition}, from, int(to - from), RecordQuery::whole};
        RecordsReply part =
            std::move(readWith(m_reader, runFetchBytes, {query}, left, stop).front());
        byteBudget -= maxRunBytes - left;
        if (part.fault != Fault::None || (part.records.empty() && !part.endsAt))
            return {part.fault == Fault::Denied ? Fault::Denied : Fault::Unreachable};
        from = part.endsAt ? to : part.records.back().offset + 1;
        for (Record &record : part.records) {
            if (record.offset < to)
                all.records.push_back(std::move(record));
        }
    }
    return all;
}

Fault KafkaInspector::scanBack(GroupLogScan &scan, int partition, const PartitionLog &log,
                               Millis from, const std::function<bool()> &mayGoOn,
                               qint64 &byteBudget, const std::stop_token &stop)
{
    // A rebalance's record can be ten thousand times the size of a commit's, so parts start short.
    constexpr qint64 partBytes = 8'000'000;
    qint64 partLength = 1'000;
    // The records just before `from` say how things stood then.
    constexpr qint64 leadIn = 5'000;
    if (!log.leader || !log.start || !log.end || !log.stable)
        return log.fault == Fault::Denied ? Fault::Denied : Fault::Unreachable;
    const TimeReply found = lookUp({{{offsetsTopic, partition}, *log.leader, from}}, stop).front();
    if (found.fault != Fault::None)
        return found.fault;
    const qint64 end = log.stable->offset;
    const qint64 first = std::max(log.start->offset,
                                  std::min(found.first ? found.first->offset : end, end) - leadIn);
    qint64 to = end;
    while (to > first && (to == end || mayGoOn())) {
        const qint64 begin = std::max(first, to - partLength);
        const RecordsReply part = readOffsetsTopic(partition, begin, to, byteBudget, stop);
        if (part.fault != Fault::None && to == end)
            return part.fault;
        if (part.fault != Fault::None)
            break;
        scan.takeEarlier(part.records);
        qint64 bytes = 1;
        for (const Record &record : part.records)
            bytes += record.key.kept.size() + record.value.kept.size();
        partLength = std::clamp<qint64>(std::min(partBytes, byteBudget / 2) * (to - begin) / bytes,
                                        100, 40'000);
        to = begin;
    }
    scan.isCutShort = to > first + leadIn;
    const auto isStampedBefore = [&](qint64 offset, Millis time) {
        const TimeReply next =
            lookUp({{{offsetsTopic, partition}, *log.leader, time}}, stop).front();
        return !next.first || next.first->offset > offset;
    };
    // Behind a transaction that stays open, it would seem that nobody has committed since.
    const bool isHeld = end < log.end->offset && isStampedBefore(end, log.end->at.utc - 30s);
    return isHeld ? Fault::Unreachable : Fault::None;
}

std::vector<GroupLog> KafkaInspector::groupLogs(const GroupLogQuery &query, qint64 &byteBudget,
                                                const std::stop_token &stop)
{
    std::vector<GroupLog> logs(size_t(query.groups.size()));
    const Snapshot cluster = examine({}, {offsetsTopic}, stop);
    if (cluster.failure)
        return logs;
    const Topic &topic = cluster.topics.at(offsetsTopic);
    if (topic.partitions.empty())
        return std::vector(logs.size(), GroupLog{topic.fault});

    const QDeadlineTimer deadline(query.patience);
    const auto count = int(topic.partitions.size());
    std::vector<int> order;
    std::map<int, QStringList> byPartition;
    for (const QString &group : query.groups) {
        const int number = offsetsPartitionOf(group, count);
        if ((byPartition[number] << group).size() == 1)
            order.push_back(number);
    }
    std::optional<int> minInSync;
    for (qint64 left = std::ssize(order); const int number : order) {
        const PartitionLog &log = topic.partitions[number];
        if (log.leader && log.inSync < log.replicas && !minInSync)
            minInSync = configs({offsetsTopic}, *log.leader, stop).front().minInSync;
        // The first groups are the worst, and may have twice their share.
        const qint64 kept = byteBudget - std::min(byteBudget, 2 * byteBudget / (left-- + 1));
        const auto mayGoOn = [&] { return byteBudget > kept && !deadline.hasExpired(); };
        GroupLogScan scan(byPartition[number], number, count);
        const Fault fault = mayGoOn()
                                ? scanBack(scan, number, log, query.from, mayGoOn, byteBudget, stop)
                                : Fault::Unreachable;
        for (auto &[group, found] : scan.finish()) {
            GroupLog &result = logs[query.groups.indexOf(group)];
            result = fault == Fault::None ? std::move(found) : GroupLog{fault};
            result.refusesCommits =
                log.leader && log.inSync < std::min(log.replicas, minInSync.value_or(0));
        }
    }
    return logs;
}

} // namespace lagwarden::kafka
