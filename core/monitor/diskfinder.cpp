// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/diskfinder.h"

#include "core/base/text.h"
#include "core/diagnosis/causes.h"

namespace lagwarden {
namespace {

/// Calls `visit` with each row of a topic that is limited by size, and what is known of that topic.
void forRowsLimitedBySize(const Assessment &assessment, auto &arrivals, const auto &visit)
{
    for (const GroupLag &group : assessment.groups) {
        for (const auto rows : byTopic(group.partitions)) {
            auto *topic = arrivals.topic(rows.front().id.topic);
            if (!topic || !topic->config || !topic->config->retentionBytes
                || !sizeFollowsOffsets(topic->config->compacts, topic->config->overrides))
                continue;
            for (const PartitionLag &row : rows)
                visit(row, *topic);
        }
    }
}

} // namespace

void DiskFinder::ask(const Assessment &assessment, const ClusterArrivals &arrivals, bool wantsAll,
                     const InquiryPace &pace)
{
    constexpr size_t maxSized = 5000;
    LogDirQuery query{answeringIds(assessment.brokers)};
    if (query.brokers.empty())
        return;
    if (!wantsAll) {
        query.partitions.emplace();
        forRowsLimitedBySize(assessment, arrivals, [&query](const PartitionLag &row, const auto &) {
            if (row.backlog > 0 && query.partitions->size() < maxSized)
                query.partitions->insert(row.id);
        });
    }
    m_inquiry.ask(pace, wantsAll ? 20s : 3s, [this, query] {
        Answer answer{m_inspector->logDirs(query, m_stop), !query.partitions};
        if (answer.hasAllSizes)
            answer.leaders = m_inspector->leaderships(query.brokers.front(), m_stop);
        return answer;
    });
}

void DiskFinder::take(const Assessment &assessment, ClusterArrivals &arrivals,
                      const InquiryPace &pace)
{
    const std::optional<Answer> answer = m_inquiry.take(pace);
    if (!answer)
        return;
    m_watch.note(answer->brokers, answer->hasAllSizes, m_inquiry.askedAt());
    if (answer->leaders)
        m_watch.noteLeaders(*answer->leaders);
    m_isRefused = std::ranges::all_of(answer->brokers, [](const BrokerLogDirs &one) {
        return one.fault == Fault::Denied || one.fault == Fault::Unsupported;
    });
    if (answer->hasAllSizes) { // It keeps to about 500 partitions a second, on average.
        qint64 partitions = 0;
        for (const auto &[broker, leads] : answer->leaders.value_or(std::map<int, Leadership>()))
            partitions += leads.partitions;
        m_allDueAt = m_inquiry.askedAt().steady + std::max<Millis>(14s, partitions * 2ms);
    }
    forRowsLimitedBySize(
        assessment, arrivals, [&answer](const PartitionLag &row, TopicArrivals &topic) {
            if (const std::optional<double> each =
                    bytesPerOffset(replicaBytes(answer->brokers, row.leader, row.id), row.start,
                                   row.end, topic.recordSize))
                topic.trueSizes[row.id.partition] = *each;
            else
                topic.trueSizes.erase(row.id.partition);
        });
}

void DiskFinder::follow(Assessment &assessment, ClusterArrivals &arrivals, bool showsBrokers,
                        const InquiryPace &pace)
{
    const bool wantsAll =
        (showsBrokers || m_isFilling) && (pace.isHurried || pace.now.steady >= m_allDueAt);
    if (m_inquiry.isDue(pace, wantsAll ? 0s : m_isRefused ? 5min : 15s))
        ask(assessment, arrivals, wantsAll, pace);
    take(assessment, arrivals, pace);
    assessment.brokerDetails = m_watch.details(assessment.brokers);
    assessment.knowsDisks = m_watch.isSettled(assessment.brokers, pace.now);
    m_isFilling = findFillingDisks(assessment.brokerDetails).has_value();
}

} // namespace lagwarden
