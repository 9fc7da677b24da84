// SPDX-License-Identifier: GPL-3.0-or-later
// The part of Prober that enters what its jobs have found.
#include "core/monitor/prober.h"

#include <algorithm>

namespace lagwarden {
namespace {

Head headOf(const ReadJob::Peek &peek, Millis now)
{
    if (peek.reply.records.empty())
        return {.kind = Head::Kind::MarkersOnly, .offset = *peek.reply.endsAt, .learntAt = now};
    const Record &record = peek.reply.records.front();
    // Retention goes by a segment's latest stamp, so one that is out of order means nothing.
    if (peek.outOfOrder)
        return {Head::Kind::WrongTimestamp, record.offset, std::nullopt, now, peek.nearbyStamp};
    return {Head::Kind::Record, record.offset, record.timestamp, now, peek.nearbyStamp};
}

} // namespace

/// A job may go on committing the same offsets, which polls cannot see. So the log is read again
/// half way to each expiry.
void Prober::enter(ClusterArrivals &arrivals, const CommitJob &job, Instant now)
{
    m_byteBudget -= job.bytesSpent;
    for (qsizetype i = 0; const GroupLog &log : job.logs) {
        if (const auto known = arrivals.coordination.find(job.troubled.groups[i++]);
            known != arrivals.coordination.end())
            known->second.take(log);
    }
    if (!job.reply)
        return;
    CommitLog log = *job.reply;
    for (const auto &[group, history] : log.groups) {
        Millis last = history.rebalancedAt.value_or(0ms);
        for (const auto &[id, time] : history.committedAt)
            last = std::max(last, time);
        const Millis left = last + log.retention.value_or(0ms) - now.utc;
        m_commitRests[group] =
            now.steady + std::clamp<Millis>(std::chrono::abs(left) / 2, 10s, 12h);
    }
    if (arrivals.commitLog)
        log.groups.merge(arrivals.commitLog->groups);
    arrivals.commitLog = std::move(log);
}

void Prober::enter(ClusterArrivals &arrivals, const ReadJob &job, Instant now)
{
    m_byteBudget -= job.bytesSpent;
    for (const ReadJob::Peek &peek : job.peeks) {
        const TopicPartition &id = peek.sought.log.partition;
        TopicArrivals *topic = arrivals.topic(id.topic, job.serials.at(id.topic));
        if (!topic)
            continue;
        if (peek.reply.fault == Fault::Denied || peek.reply.fault == Fault::None)
            topic->deniesRecords = peek.reply.fault == Fault::Denied;
        if (peek.reply.fault == Fault::Denied)
            topic->rests.read = now.steady + topicRest;
        if (peek.reply.fault != Fault::None || (peek.reply.records.empty() && !peek.reply.endsAt))
            continue;
        topic->partitions.at(id.partition).noteHead(peek.sought.offset, headOf(peek, now.utc));
        if (!peek.reply.records.empty())
            topic->noteRecordSize(peek.reply.records.front().size);
    }
    for (const auto &[query, reply] : job.samples) {
        TopicArrivals *topic =
            arrivals.topic(query.partition.topic, job.serials.at(query.partition.topic));
        if (!topic || !reply.storedSize)
            continue;
        topic->rests.sample = now.steady + topicRest;
        topic->storedSize = reply.storedSize;
        for (const Record &record : reply.records)
            topic->noteRecordSize(record.size);
    }
}

void Prober::enter(ClusterArrivals &arrivals, const SurveyJob &job, Instant now)
{
    const auto topicOf = [&](const LogExtent &log) {
        return arrivals.topic(log.partition.topic, job.serials.at(log.partition.topic));
    };
    for (const SurveyJob::Config &config : job.configs) {
        TopicArrivals *topic = topicOf(config.log);
        if (!topic || config.reply.fault == Fault::Unreachable)
            continue;
        topic->config = config.reply;
        topic->rests.wasConfigTold = true;
        // It is least just after a deletion, which is when it is nearest the truth.
        if (config.startStamp)
            topic->startAge = std::min(topic->startAge.value_or(Millis::max()),
                                       config.log.end.time - *config.startStamp);
    }
    for (size_t i = 0; const auto &[log, offset] : job.sought) {
        const std::optional<Millis> stamp = job.stamps[i++];
        TopicArrivals *topic = topicOf(log);
        if (topic && stamp)
            topic->partitions.at(log.partition.partition)
                .noteHead(offset, {Head::Kind::Bracketed, offset, stamp, now.utc});
        else if (topic)
            topic->partitions.at(log.partition.partition).noteProbe(now.utc);
    }
    for (size_t i = 0; i < job.arrivals.size(); ++i) {
        TopicArrivals *topic = topicOf(job.arrivals[i].log);
        if (!topic || !job.arrivalStamps[i])
            continue;
        const Millis lateBy = job.arrivedAfter[i] - *job.arrivalStamps[i];
        topic->stampsLateBy = lateBy >= youngAge ? std::optional(lateBy) : std::nullopt;
    }
    for (const Pauses &pauses : job.pauses) {
        if (TopicArrivals *topic = topicOf(pauses.log)) {
            topic->fellSilent = pauses.fellSilent;
            topic->flowedYesterday = pauses.flowedYesterday;
            topic->longestPause = pauses.longest;
        }
    }
    for (const SurveyJob::Rebuild &rebuild : job.rebuilds) {
        TopicArrivals *topic = topicOf(rebuild.logs.front());
        if (!topic || !rebuild.reply)
            continue;
        std::vector<RateSpan> spans = rebuild.reply->spans;
        for (RateSpan &span : spans)
            span.rate *= rebuild.scale;
        topic->rebuilt = std::make_shared<const std::vector<RateSpan>>(std::move(spans));
        for (size_t i = 0; i < rebuild.logs.size(); ++i) {
            for (const Mark &mark : rebuild.reply->marks[i])
                topic->partitions.at(rebuild.logs[i].partition.partition).noteMark(mark);
        }
    }
}

} // namespace lagwarden
