// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/drill/drillinspector.h"

#include "core/base/text.h"

namespace lagwarden::drill {

namespace {

constexpr qint64 typicalSize = 110;

Record::Bytes bytesOf(const QString &text, qsizetype kept)
{
    return {text.toUtf8().left(kept), text.size()};
}

} // namespace

Record DrillInspector::recordAt(const RecordQuery &query, const SimulatedLog &log,
                                qint64 offset) const
{
    Record record{.offset = offset,
                  .timestamp = m_stage->originUtc() + log.stampOf(offset),
                  .size = typicalSize};
    if (query.keptBytes == 0)
        return record;

    const SimulatedCluster &cluster = m_stage->cluster;
    const quint64 chance =
        (quint64(offset) * 0x9e3779b97f4a7c15 + quint64(query.partition.partition)) >> 40;
    // What a partition gets beyond the others comes from one key.
    const bool isHot = double(chance % 1000) < 1000 * cluster.excessShare(query.partition);
    const QString key = u"account-%1"_s.arg(isHot ? 1007 : 10'000 + chance % 9973);
    const QString value =
        cluster.isPoison(query.partition, offset)
            ? uR"({"id":%1,"account":"%2","amount":NaN,"items":[)"_s.arg(offset).arg(key)
            : uR"({"id":%1,"account":"%2","amount":%3,"currency":"EUR"})"_s.arg(offset)
                  .arg(key)
                  .arg(double(chance % 40'000) / 100);
    record.key = bytesOf(key, query.keptBytes);
    record.value = bytesOf(value, query.keptBytes);
    record.headers = {{u"content-type"_s, bytesOf(u"application/json"_s, query.keptBytes)}};
    record.size = key.size() + value.size() + record.headers.front().first.size()
                  + *record.headers.front().second.size;
    return record;
}

RecordsReply DrillInspector::read(const RecordQuery &query, const std::stop_token &)
{
    const std::scoped_lock lock(m_stage->mutex);
    const SimulatedLog *log = m_stage->cluster.reachableLog(query.partition);
    if (!log)
        return {};
    if (query.offset < log->start() || query.offset > qint64(log->end()))
        return {Fault::NotFound};
    RecordsReply reply{.fault = Fault::None, .storedSize = typicalSize};
    const auto end = qint64(log->stable());
    for (qint64 offset = query.offset; offset < std::min(end, query.offset + query.mostRecords);
         ++offset)
        reply.records.push_back(recordAt(query, *log, offset));
    if (std::ssize(reply.records) < query.mostRecords)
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
    const std::scoped_lock lock(m_stage->mutex);
    std::vector<TimeReply> replies;
    for (const TimeQuery &query : queries) {
        TimeReply &reply = replies.emplace_back();
        const SimulatedLog *log = m_stage->cluster.reachableLog(query.partition);
        if (!log)
            continue;
        reply.fault = Fault::None;
        if (const qint64 offset = log->firstFrom(query.time - m_stage->originUtc());
            offset < qint64(log->end()))
            reply.first = {offset,
                           std::max(query.time, m_stage->originUtc() + log->stampOf(offset))};
    }
    return replies;
}

Snapshot DrillInspector::examine(const QString &group, const std::set<QString> &topics,
                                 const std::stop_token &)
{
    const std::scoped_lock lock(m_stage->mutex);
    return m_stage->snapshot({.named = {group}, .onlyNamed = true, .topics = topics});
}

std::vector<TopicConfig> DrillInspector::configs(const QStringList &topics, int,
                                                 const std::stop_token &)
{
    const std::scoped_lock lock(m_stage->mutex);
    std::vector<TopicConfig> configs;
    for (const QString &topic : topics)
        configs.push_back({.fault = Fault::None, .retention = m_stage->cluster.retention(topic)});
    return configs;
}

} // namespace lagwarden::drill
