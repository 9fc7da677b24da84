// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/probejobs.h"

#include "core/arrivals/partitionarrivals.h"

namespace lagwarden {

namespace {

/// One misdated record would make a young backlog look old. The log's time index shows it up.
void checkOrder(std::vector<ReadJob::Peek> &peeks, ClusterInspector &inspector,
                const std::stop_token &stop)
{
    std::vector<TimeQuery> queries;
    std::vector<ReadJob::Peek *> askers;
    for (ReadJob::Peek &peek : peeks) {
        if (peek.reply.records.empty())
            continue;
        const Record &record = peek.reply.records.front();
        const LogExtent &log = peek.sought.log;
        const Millis age = log.end.time - record.timestamp.value_or(log.end.time);
        const bool isSurprising =
            age > std::max<Millis>(1min, peek.expectedAge.value_or(0ms) * 5 / 4);
        if (isSurprising && !record.stampedByBroker && record.offset > log.start) {
            queries.push_back(
                {log.partition, log.leader, *record.timestamp + std::max<Millis>(30s, age / 4)});
            askers.push_back(&peek);
        }
    }
    if (queries.empty())
        return;
    for (size_t i = 0; const TimeReply &reply : inspector.lookUp(queries, stop)) {
        ReadJob::Peek &peek = *askers[i++];
        peek.outOfOrder =
            reply.first && reply.first->offset < peek.reply.records.front().offset
            && PartitionArrivals::isPlausible(reply.first->time, peek.sought.log.end.time);
    }
}

/// A record whose stamp is missing, absurd or out of order arrived about when its neighbours did.
void dateByNeighbours(std::vector<ReadJob::Peek> &peeks, ClusterInspector &inspector,
                      qint64 &byteBudget, const std::stop_token &stop)
{
    constexpr int neighbours = 10;
    std::vector<Sought> misplaced;
    std::vector<RecordQuery> queries;
    std::vector<ReadJob::Peek *> searchers;
    std::vector<ReadJob::Peek *> readers;
    const auto isUsable = [](const Record &record, const ReadJob::Peek &peek) {
        return record.timestamp
               && PartitionArrivals::isPlausible(*record.timestamp, peek.sought.log.end.time);
    };
    for (ReadJob::Peek &peek : peeks) {
        if (peek.outOfOrder) { // The time index goes by the latest stamp so far.
            misplaced.push_back({peek.sought.log, peek.reply.records.front().offset});
            searchers.push_back(&peek);
        } else if (!peek.reply.records.empty() && !isUsable(peek.reply.records.front(), peek)) {
            queries.push_back({peek.sought.log.partition, peek.sought.offset, neighbours});
            readers.push_back(&peek);
        }
    }
    for (size_t i = 0;
         const std::optional<Millis> &stamp : bracketStamps(inspector, misplaced, stop))
        searchers[i++]->nearbyStamp = stamp;
    if (queries.empty())
        return;
    for (size_t i = 0; const RecordsReply &reply : inspector.peek(queries, byteBudget, stop)) {
        ReadJob::Peek &peek = *readers[i++];
        std::vector<Millis> stamps;
        for (const Record &record : reply.records) {
            if (isUsable(record, peek))
                stamps.push_back(*record.timestamp);
        }
        std::ranges::sort(stamps);
        if (!stamps.empty()) // The middle one, as another of them may be wrong too.
            peek.nearbyStamp = stamps[stamps.size() / 2];
    }
}

void readConfigs(std::vector<SurveyJob::Config> &configs, ClusterInspector &inspector,
                 const std::stop_token &stop)
{
    QStringList topics;
    for (const SurveyJob::Config &config : configs)
        topics << config.log.partition.topic;
    const std::vector<TopicConfig> replies =
        inspector.configs(topics, configs.front().log.leader, stop);

    std::vector<TimeQuery> queries;
    std::vector<SurveyJob::Config *> askers;
    for (size_t i = 0; SurveyJob::Config & config : configs) {
        config.reply = replies[i++];
        if (config.reply.fault == Fault::Denied && config.log.start > 0) {
            queries.push_back({config.log.partition, config.log.leader, 0ms});
            askers.push_back(&config);
        }
    }
    if (queries.empty())
        return;
    for (size_t i = 0; const TimeReply &reply : inspector.lookUp(queries, stop)) {
        SurveyJob::Config &config = *askers[i++];
        if (reply.first && PartitionArrivals::isPlausible(reply.first->time, config.log.end.time))
            config.startStamp = reply.first->time;
    }
}

} // namespace

void ReadJob::run(ClusterInspector &inspector, const std::stop_token &stop)
{
    qint64 left = byteBudget;
    std::vector<RecordQuery> queries;
    queries.reserve(peeks.size());
    for (const Peek &peek : peeks)
        queries.push_back({peek.sought.log.partition, peek.sought.offset});
    if (!queries.empty()) {
        for (size_t i = 0; RecordsReply & reply : inspector.peek(queries, left, stop))
            peeks[i++].reply = std::move(reply);
        checkOrder(peeks, inspector, stop);
        dateByNeighbours(peeks, inspector, left, stop);
    }
    for (Sample &sample : samples) {
        if (left <= 0)
            break;
        sample.reply = inspector.read(sample.query, stop);
        left -= ClusterInspector::runFetchBytes;
    }
    bytesSpent = byteBudget - left;
}

void CommitJob::run(ClusterInspector &inspector, const std::stop_token &stop)
{
    qint64 left = byteBudget;
    if (!groups.isEmpty())
        reply = inspector.commitLog(groups, left, stop);
    bytesSpent = byteBudget - left;
    if (troubled.groups.isEmpty())
        return;
    constexpr qint64 maxBytesForMembers = 2'000'000;
    const qint64 allowed = readsMembers ? std::min(left, maxBytesForMembers) : 0;
    left = allowed;
    logs = inspector.groupLogs(troubled, left, stop);
    bytesSpent += allowed - left;
}

void SurveyJob::run(ClusterInspector &inspector, const std::stop_token &stop)
{
    if (!configs.empty())
        readConfigs(configs, inspector, stop);
    for (Pauses &topic : pauses) {
        const auto fresh = std::ranges::find(configs, topic.log.partition.topic, [](auto &config) {
            return QStringView(config.log.partition.topic);
        });
        if (fresh != configs.end())
            topic.config = fresh->reply;
    }
    findPauses(inspector, pauses, stop);
    stamps = bracketStamps(inspector, sought, stop);
    arrivalStamps = bracketStamps(inspector, arrivals, stop);
    for (Rebuild &rebuild : rebuilds)
        rebuild.reply = rebuildRates(inspector, rebuild.logs, rebuild.until, stop);
}

} // namespace lagwarden
