// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillinspector.h"

#include "core/base/text.h"
#include "core/cluster/partitioners.h"

namespace lagwarden::drill {

namespace {

constexpr qint64 typicalSize = SimulatedCluster::recordBytes;

/// Finds a key near `number` that Java's producer would send to this partition, if there is one.
QString keyNear(quint64 number, int partition, int partitions)
{
    constexpr int maxTries = 200;
    QString key;
    for (int tries = 0; tries < maxTries; ++tries) {
        key = u"account-%1"_s.arg(10'000 + number * maxTries + tries);
        if (partitionFor(Partitioner::Murmur2, key.toUtf8(), partitions) == partition)
            break;
    }
    return key;
}

Record::Bytes bytesOf(const QString &text, qsizetype kept)
{
    return {text.toUtf8().left(kept), text.size()};
}

} // namespace

Record DrillInspector::recordAt(const RecordQuery &query, const SimulatedLog &log,
                                qint64 offset) const
{
    if (const Record *stored = m_run->cluster.storedAt(query.partition, offset)) {
        Record record = *stored;
        record.timestamp = record.timestamp.value_or(m_run->originUtc() + log.stampOf(offset));
        return record;
    }
    Record record{.offset = offset,
                  .timestamp = m_run->originUtc() + log.stampOf(offset),
                  .size = typicalSize};
    if (query.keptBytes == 0)
        return record;

    const SimulatedCluster &cluster = m_run->cluster;
    const quint64 chance =
        (quint64(offset) * 0x9e3779b97f4a7c15 + quint64(query.partition.partition)) >> 40;
    // What a partition gets beyond the others comes from one key.
    const bool isHot = double(chance % 1000) < 1000 * cluster.excessShare(query.partition);
    const QString key = isHot ? u"account-1007"_s
                              : keyNear(chance % 997, query.partition.partition,
                                        cluster.partitionCount(query.partition.topic));
    const QString value =
        cluster.isPoison(query.partition, offset)
            ? uR"({"id":%1,"account":"%2","amount":NaN,"items":[)"_s.arg(offset).arg(key)
            : uR"({"id":%1,"account":"%2","amount":%3,"currency":"EUR"})"_s.arg(offset)
                  .arg(key)
                  .arg(double(chance % 40'000) / 100);
    record.key = bytesOf(key, query.keptBytes);
    record.value = bytesOf(value, query.keptBytes);
    record.headers = {{"content-type", bytesOf(u"application/json"_s, query.keptBytes)}};
    record.size = key.size() + value.size() + record.headers.front().first.size()
                  + *record.headers.front().second.size;
    return record;
}

RecordsReply DrillInspector::read(const RecordQuery &query, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    const SimulatedLog *log = m_run->cluster.reachableLog(query.partition);
    if (!log)
        return {};
    if (query.offset < log->start() || query.offset > qint64(log->end()))
        return {Fault::NotFound};
    RecordsReply reply{.fault = Fault::None, .storedSize = typicalSize};
    const auto end = qint64(log->stable());
    for (qint64 offset = query.offset; offset < std::min(end, query.offset + query.maxRecords);
         ++offset)
        reply.records.push_back(recordAt(query, *log, offset));
    if (std::ssize(reply.records) < query.maxRecords)
        reply.endsAt = std::max(end, query.offset);
    return reply;
}

std::vector<RecordsReply> DrillInspector::peek(const std::vector<RecordQuery> &queries,
                                               qint64 &byteBudget, const std::stop_token &stop)
{
    std::vector<RecordsReply> replies(queries.size());
    for (size_t i = 0; i < queries.size() && byteBudget > 0; ++i, byteBudget -= typicalSize)
        replies[i] = read(queries[i], stop);
    return replies;
}

std::vector<TimeReply> DrillInspector::lookUp(const std::vector<TimeQuery> &queries,
                                              const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    std::vector<TimeReply> replies;
    for (const TimeQuery &query : queries) {
        TimeReply &reply = replies.emplace_back();
        const SimulatedLog *log = m_run->cluster.reachableLog(query.partition);
        if (!log)
            continue;
        reply.fault = Fault::None;
        if (const qint64 offset = log->firstFrom(query.time - m_run->originUtc());
            offset < qint64(log->end()))
            reply.first = {offset, std::max(query.time, m_run->originUtc() + log->stampOf(offset))};
    }
    return replies;
}

std::optional<CommitLog> DrillInspector::commitLog(const QStringList &, qint64 &,
                                                   const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    return CommitLog{m_run->cluster.commitRetention};
}

std::vector<BrokerLogDirs> DrillInspector::logDirs(const LogDirQuery &query,
                                                   const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    std::vector<BrokerLogDirs> answers;
    answers.reserve(query.brokers.size());
    for (const int broker : query.brokers)
        answers.push_back(m_run->cluster.logDirs(broker, query.partitions));
    return answers;
}

std::optional<std::map<int, Leadership>> DrillInspector::leaderships(int, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    std::map<int, Leadership> led;
    for (const auto &[name, topic] : m_run->cluster.snapshot({}, {}).topics) {
        for (const PartitionLog &log : topic.partitions) {
            if (log.leader)
                led[*log.leader].add(log);
        }
    }
    return led;
}

Result<Quotas> DrillInspector::quotas(int, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    return m_run->cluster.quotas;
}

Transactions DrillInspector::transactions(const TransactionQuery &query, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    Transactions found;
    for (const auto &[id, leader] : query.leaders) {
        const SimulatedLog *log = m_run->cluster.reachableLog(id);
        std::optional<Transaction> &open = *found[id];
        if (!log || !log->openSince)
            continue;
        open = {.partition = id,
                .leader = leader,
                .firstOffset = *log->openSince,
                .producerId = 7000 + id.partition,
                .since = m_run->originUtc() + log->stampOf(*log->openSince),
                .kind = log->hangs ? Transaction::Hanging : Transaction::Slow};
        if (log->hangs)
            continue;
        open->transactionalId = u"checkout-%1"_s.arg(id.partition);
        open->coordinator = leader;
        open->timeout = 15min;
        open->topics = {id.topic};
        open->mayGoOn = true;
    }
    return found;
}

Snapshot DrillInspector::examine(const QString &group, const std::set<QString> &topics,
                                 const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    return m_run->snapshot(SweepScope::on(group, topics));
}

Snapshot DrillInspector::survey(const QString &topic, const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    return m_run->snapshot({.topics = {topic}});
}

std::vector<TopicConfig> DrillInspector::configs(const QStringList &topics, int,
                                                 const std::stop_token &)
{
    const std::scoped_lock lock(m_run->mutex);
    std::vector<TopicConfig> configs;
    for (const QString &topic : topics)
        configs.push_back(m_run->cluster.config(topic));
    return configs;
}

} // namespace lagwarden::drill
