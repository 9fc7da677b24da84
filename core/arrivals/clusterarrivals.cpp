// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/arrivals/clusterarrivals.h"

#include "core/base/parallel.h"
#include "core/base/prefetch.h"

#include <algorithm>
#include <atomic>

namespace lagwarden {

namespace {

void noteTopic(TopicArrivals &arrivals, const Topic &topic, Millis now)
{
    static std::atomic<quint64> serials;
    if (arrivals.serial == 0 || arrivals.id != topic.id)
        arrivals = {.id = topic.id, .serial = ++serials};
    arrivals.partitions.resize(std::max(arrivals.partitions.size(), topic.partitions.size()));
    prefetch(topic.partitions);
    arrivals.prefetch();
    std::optional<qint64> total = 0;
    for (size_t i = 0; i < topic.partitions.size(); ++i) {
        const PartitionLog &log = topic.partitions[i];
        arrivals.partitions[i].noteLog(log);
        total = total && log.end ? std::optional(*total + log.end->offset) : std::nullopt;
    }
    // The time before a topic's first record is no baseline.
    if (total.value_or(0) == 0)
        return;
    if (const std::optional<Mark> last = arrivals.total.last();
        last && (*total < last->offset || now < last->time))
        arrivals.total = TopicArrivals().total;
    arrivals.total.add({*total, now});
}

} // namespace

void TopicArrivals::prefetch() const
{
    lagwarden::prefetch(partitions);
    for (const PartitionArrivals &partition : partitions)
        partition.prefetch();
}

void TopicArrivals::noteRecordSize(qint64 size)
{
    constexpr int memory = 500;
    sizesSampled = std::min(sizesSampled + 1, memory);
    recordSize = recordSize.value_or(0) + (double(size) - recordSize.value_or(0)) / sizesSampled;
}

std::optional<Millis> TopicArrivals::estimatedRetention() const
{
    // Brokers look for expired segments every 5 min, and the start's age is sampled every 30 s.
    constexpr Millis delay = 6min;
    if (!startAge)
        return std::nullopt;
    // Just after a deletion the log's first record is about as old as the retention. At any other
    // time it may be a whole segment older, and by default a segment lasts as long again.
    const bool sawDeletion = std::ranges::any_of(
        partitions, [](const PartitionArrivals &log) { return log.minKept().has_value(); });
    return std::max(*startAge / 2, sawDeletion ? *startAge - delay : 0ms);
}

RateSpans TopicArrivals::trustedRebuilt() const
{
    const bool wasSilent = rebuilt && std::ranges::none_of(*rebuilt, [this](const RateSpan &span) {
                               return span.rate > 0 && span.to > rebuilt->back().to - 1min;
                           });
    const std::vector<Mark> marks = wasSilent ? total.marks() : std::vector<Mark>();
    return marks.size() > 1 && marks[1].offset > marks[0].offset ? nullptr : rebuilt;
}

std::vector<RateSpan> TopicArrivals::rateHistory() const
{
    const std::vector<Mark> marks = total.marks();
    std::vector<RateSpan> spans;
    spans.reserve(marks.size());
    // With a rebuilt past, the marks reach back into what the other two cover.
    const Millis until = marks.empty() ? Millis::max() : marks.front().time;
    if (imported)
        std::ranges::copy_if(*imported, std::back_inserter(spans),
                             [until](const RateSpan &span) { return span.from < until; });
    if (const RateSpans earlier = trustedRebuilt()) {
        const Millis from = spans.empty() ? Millis::min() : spans.back().to;
        for (const RateSpan &span : *earlier) {
            if (span.to > from && span.from < until)
                spans.push_back({std::max(span.from, from), std::min(span.to, until), span.rate});
        }
    }
    for (size_t i = 1; i < marks.size(); ++i) {
        const Mark from = marks[i - 1];
        const Mark to = marks[i];
        if (to.time > from.time)
            spans.push_back({from.time, to.time,
                             double(to.offset - from.offset) / toSeconds(to.time - from.time)});
    }
    return spans;
}

void Coordination::take(const GroupLog &log)
{
    refusesCommits = log.refusesCommits;
    for (const MemberChange &change : log.memberChanges) {
        for (const Member &member : change.members) {
            if (member.pollInterval)
                pollInterval = member.pollInterval;
        }
    }
}

void ClusterArrivals::note(const Snapshot &snapshot)
{
    std::vector<std::pair<TopicArrivals *, const Topic *>> topics;
    topics.reserve(snapshot.topics.size());
    for (const auto &[name, topic] : snapshot.topics) {
        if (!topic.partitions.empty())
            topics.emplace_back(&m_topics[name], &topic);
    }
    forEachInParallel(topics.size(), [&](size_t index) {
        noteTopic(*topics[index].first, *topics[index].second, snapshot.at.utc);
    });
    if (m_topics.size() > topics.size())
        std::erase_if(m_topics,
                      [&](const auto &entry) { return !snapshot.topics.contains(entry.first); });
}

void ClusterArrivals::noteImported(const std::map<QString, RateSpans> &rates)
{
    for (const auto &[name, spans] : rates) {
        if (const auto topic = m_topics.find(name); topic != m_topics.end() && !spans->empty())
            topic->second.imported = spans;
    }
}

const TopicArrivals *ClusterArrivals::topic(const QString &name) const
{
    const auto found = m_topics.find(name);
    return found == m_topics.end() ? nullptr : &found->second;
}

TopicArrivals *ClusterArrivals::topic(const QString &name)
{
    return const_cast<TopicArrivals *>(std::as_const(*this).topic(name));
}

const PartitionArrivals *ClusterArrivals::partition(const TopicPartition &id) const
{
    const TopicArrivals *arrivals = topic(id.topic);
    return arrivals && id.partition < std::ssize(arrivals->partitions)
               ? &arrivals->partitions[id.partition]
               : nullptr;
}

TopicArrivals *ClusterArrivals::topic(const QString &name, quint64 serial)
{
    const auto found = m_topics.find(name);
    return found != m_topics.end() && found->second.serial == serial ? &found->second : nullptr;
}

PartitionArrivals *ClusterArrivals::partition(const TopicPartition &id)
{
    return const_cast<PartitionArrivals *>(std::as_const(*this).partition(id));
}

} // namespace lagwarden
