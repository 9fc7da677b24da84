// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/topicpoll.h"

#include <algorithm>
#include <ranges>

namespace lagwarden::kafka {
namespace {

// A broker answers a call of this size within some milliseconds, so that it is soon known to be
// silent, and one reply is decoded while it works on the next.
constexpr qsizetype partitionsPerCall = 2500;
constexpr qsizetype topicsPerCall = 250;
constexpr size_t usualPartitions = 10;

constexpr size_t minDetailedPerSweep = 2000; // Partitions.
constexpr size_t sweepsToDetailAll = 10;

bool isTroubled(const Topic &topic)
{
    return topic.fault != Fault::None
           || std::ranges::any_of(topic.partitions, [](const PartitionLog &log) {
                  return !log.end || !log.start || log.start->offset > log.end->offset
                         || (log.stable && log.stable->offset < log.end->offset);
              });
}

} // namespace

void TopicPoll::beginSweep(const Names &inFocus)
{
    ++m_sweep;
    m_undescribed.clear();
    m_moved.clear();

    Names due;
    std::vector<std::pair<quint64, QString>> waiting;
    size_t partitionCount = 0;
    for (auto &[name, topic] : m_topics) {
        if (inFocus.contains(name) || isTroubled(topic))
            due.insert(name);
        else
            waiting.emplace_back(m_detailedIn[name], name);
        partitionCount += topic.partitions.size();
        for (PartitionLog &log : topic.partitions) {
            log.fault = Fault::Unreachable;
            log.end.reset();
            log.stable.reset();
        }
    }
    std::ranges::sort(waiting);
    const size_t budget = std::max(minDetailedPerSweep, partitionCount / sweepsToDetailAll);
    size_t spent = 0;
    for (const auto &[sweep, name] : waiting) {
        if (spent >= budget)
            break;
        spent += m_topics.at(name).partitions.size();
        due.insert(name);
    }
    demandDetails(due);
}

void TopicPoll::keepOnly(const Names &names)
{
    if (std::ranges::equal(names, std::views::keys(m_topics)))
        return;
    const auto unwanted = [&names](const auto &entry) { return !names.contains(entry.first); };
    std::erase_if(m_topics, unwanted);
    std::erase_if(m_detailedIn, unwanted);
    std::erase_if(m_undescribed, [&names](const QString &name) { return !names.contains(name); });
    for (const QString &name : names) {
        if (!m_topics.contains(name))
            demandDetails({name});
    }
}

void TopicPoll::demandDetails(const Names &names)
{
    for (const QString &name : names) {
        m_topics.try_emplace(name);
        m_detailedIn[name] = m_sweep;
        m_undescribed.insert(name);
    }
}

void TopicPoll::describe(BrokerQueues &queues)
{
    const std::vector<int> answering = queues.answering();
    if (answering.empty())
        return;
    const int broker = answering.front();
    const QStringList names(m_undescribed.begin(), m_undescribed.end());
    for (qsizetype first = 0; first < names.size(); first += topicsPerCall) {
        queues.call<TopicsReply>(
            broker,
            [broker, some = names.mid(first, topicsPerCall)](AdminClient &client,
                                                             const auto &done) {
                client.describeTopics(broker, some, done);
            },
            [this](TopicsReply &&reply) {
                for (TopicsReply::Entry &entry : reply.topics)
                    takeDescription(entry.name, std::move(entry.topic));
            },
            usualPartitions * size_t(std::min(topicsPerCall, names.size() - first)));
    }
}

void TopicPoll::takeDescription(const QString &name, Topic &&fresh)
{
    if (m_undescribed.erase(name) == 0)
        return;
    Topic &topic = m_topics.at(name);
    if (fresh.id == topic.id) {
        for (size_t i = 0; i < std::min(fresh.partitions.size(), topic.partitions.size()); ++i)
            fresh.partitions[i].start = topic.partitions[i].start;
    }
    topic = std::move(fresh);
}

void TopicPoll::readOffsets(BrokerQueues &queues, const Names &names)
{
    struct Wanted
    {
        QList<OffsetQuery> starts;
        QList<OffsetQuery> ends;
        QList<OffsetQuery> stables;
    };
    std::map<int, Wanted> byLeader;
    for (const QString &name : names) {
        Topic &topic = m_topics.at(name);
        const bool detailed = m_detailedIn.at(name) == m_sweep;
        for (int partition = 0; PartitionLog & log : topic.partitions) {
            log.fault = log.leader ? Fault::Unreachable : Fault::NoLeader;
            log.end.reset();
            log.stable.reset();
            if (log.leader) {
                Wanted &wanted = byLeader[*log.leader];
                wanted.ends.push_back({{name, partition}});
                if (detailed) {
                    wanted.starts.push_back({{name, partition}, OffsetQuery::earliest});
                    wanted.stables.push_back({{name, partition}});
                }
            }
            ++partition;
        }
    }
    // A connection answers in order, so start <= end, and stable < end means an open transaction.
    for (const int leader : queues.answering()) {
        const Wanted &wanted = byLeader[leader];
        ask(queues, leader, wanted.starts, OffsetKind::Start);
        ask(queues, leader, wanted.ends, OffsetKind::End);
        ask(queues, leader, wanted.stables, OffsetKind::Stable);
    }
}

void TopicPoll::ask(BrokerQueues &queues, int leader, const QList<OffsetQuery> &queries,
                    OffsetKind kind)
{
    const Isolation isolation =
        kind == OffsetKind::Stable ? Isolation::ReadCommitted : Isolation::ReadUncommitted;
    for (qsizetype first = 0; first < queries.size(); first += partitionsPerCall) {
        queues.call<OffsetsReply>(
            leader,
            [=, some = queries.mid(first, partitionsPerCall)](AdminClient &client,
                                                              const auto &done) {
                client.listOffsets(leader, some, isolation, done);
            },
            [this, kind](const OffsetsReply &reply) { takeOffsets(reply, kind); },
            size_t(std::min(partitionsPerCall, queries.size() - first)));
    }
}

void TopicPoll::takeOffsets(const OffsetsReply &reply, OffsetKind kind)
{
    const QString *name = nullptr;
    auto topic = m_topics.end();
    for (const auto &[id, status, found] : reply.offsets) {
        if (!name || !name->isSharedWith(id.topic))
            topic = m_topics.find(*(name = &id.topic));
        if (topic == m_topics.end() || size_t(id.partition) >= topic->second.partitions.size()
            || (status == Status::Ok && found.offset < 0))
            continue;
        PartitionLog &log = topic->second.partitions[size_t(id.partition)];
        if (kind == OffsetKind::End) {
            log.fault = faultOf(status);
            if (status == Status::Moved || status == Status::NotFound)
                m_moved.insert(id.topic);
        }
        if (status == Status::Ok)
            (kind == OffsetKind::Start ? log.start
             : kind == OffsetKind::End ? log.end
                                       : log.stable) = Reading{found.offset, reply.at};
    }
}

} // namespace lagwarden::kafka
