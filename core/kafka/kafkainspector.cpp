// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkainspector.h"

#include "core/kafka/commitlog.h"

#include <QDeadlineTimer>

namespace lagwarden::kafka {
namespace {

constexpr int peekBytes = 16'384; // A Java producer's default batch.

constexpr size_t maxCallsAtOnce = 16; // A look-up may read a segment from disk or remote storage.
constexpr size_t lookUpsPerCall = 500;
constexpr qsizetype configsPerCall = 250;

ClientSettings unfiltered(ClientSettings settings)
{
    settings.filter = {};
    return settings;
}

} // namespace

std::unique_ptr<ClusterInspector> KafkaReader::makeInspector() const
{
    return std::make_unique<KafkaInspector>(m_settings);
}

KafkaInspector::KafkaInspector(ClientSettings settings)
    : m_settings(unfiltered(std::move(settings)))
    , m_examiner(m_settings)
{}

Snapshot KafkaInspector::examine(const QString &group, const std::set<QString> &topics,
                                 const std::stop_token &stop)
{
    m_examiner.forget();
    return m_examiner.sweep(SweepScope::on(group, topics), stop);
}

Snapshot KafkaInspector::survey(const QString &topic, const std::stop_token &stop)
{
    m_examiner.forget();
    return m_examiner.sweep({.topics = {topic}, .limits = WatchLimits::none()}, stop);
}

std::vector<RecordsReply> KafkaInspector::readWith(std::unique_ptr<RecordClient> &client,
                                                   int fetchBytes,
                                                   const std::vector<RecordQuery> &queries,
                                                   qint64 &byteBudget, const std::stop_token &stop)
{
    if (!client)
        client = RecordClient::open(m_settings, fetchBytes);
    if (!client)
        return std::vector<RecordsReply>(queries.size());
    std::vector<RecordsReply> replies = client->read(queries, byteBudget, stop);
    const auto answered = [](const RecordsReply &reply) {
        return reply.fault == Fault::None || reply.fault == Fault::Denied;
    };
    if (!stop.stop_requested() && std::ranges::none_of(replies, answered))
        client.reset();
    return replies;
}

std::vector<RecordsReply> KafkaInspector::peek(const std::vector<RecordQuery> &queries,
                                               qint64 &byteBudget, const std::stop_token &stop)
{
    return readWith(m_peeker, peekBytes, queries, byteBudget, stop);
}

RecordsReply KafkaInspector::read(const RecordQuery &query, const std::stop_token &stop)
{
    qint64 byteBudget = maxRunBytes;
    return readWith(m_reader, runFetchBytes, {query}, byteBudget, stop).front();
}

void KafkaInspector::run(const std::vector<Call> &calls, const std::stop_token &stop)
{
    if (!m_admin) {
        auto admin = AdminClient::open(m_settings);
        if (!admin)
            return;
        m_admin = std::move(*admin);
    }
    const QDeadlineTimer deadline(AdminClient::callTimeout - 1s);
    size_t sent = 0;
    size_t answered = 0;
    while (answered < calls.size()) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            m_admin.reset(); // Its callbacks refer to the caller's replies.
            return;
        }
        for (; sent < std::min(calls.size(), answered + maxCallsAtOnce); ++sent)
            calls[sent]([&answered] { ++answered; });
        m_admin->serve(50ms);
    }
}

std::vector<TimeReply> KafkaInspector::lookUp(const std::vector<TimeQuery> &queries,
                                              const std::stop_token &stop)
{
    // A call goes to one leader and names each partition at most once.
    using Chunk = std::map<TopicPartition, size_t>;
    std::map<TopicPartition, int> turns;
    std::map<std::pair<int, int>, std::vector<Chunk>> batches;
    for (size_t index = 0; const TimeQuery &query : queries) {
        std::vector<Chunk> &chunks = batches[{turns[query.partition]++, query.leader}];
        if (chunks.empty() || chunks.back().size() == lookUpsPerCall)
            chunks.emplace_back();
        chunks.back()[query.partition] = index++;
    }
    std::vector<TimeReply> replies(queries.size());
    const auto take = [&replies](const Chunk &chunk, const OffsetsReply &reply) {
        for (const auto &[partition, status, found] : reply.offsets) {
            if (const auto asked = chunk.find(partition); asked != chunk.end())
                replies[asked->second] = {faultOf(status), status == Status::Ok && found.offset >= 0
                                                               ? std::optional(found)
                                                               : std::nullopt};
        }
    };
    std::vector<Call> calls;
    for (const auto &[key, chunks] : batches) {
        for (const Chunk &chunk : chunks) {
            calls.emplace_back([&, leader = key.second](const std::function<void()> &done) {
                QList<OffsetQuery> times;
                for (const auto &[partition, index] : chunk) // Negative times have other meanings.
                    times.push_back({partition, std::max(queries[index].time, 0ms)});
                m_admin->listOffsets(leader, times, Isolation::ReadUncommitted,
                                     [&, done](const OffsetsReply &reply) {
                                         take(chunk, reply);
                                         done();
                                     });
            });
        }
    }
    run(calls, stop);
    return replies;
}

/// A broker lists every group for whoever may describe the cluster, and otherwise only those that
/// may be described. Where it does not tell those rights, a name that nobody uses is tried.
bool KafkaInspector::hidesGroups(int broker, const std::stop_token &stop)
{
    BrokersReply cluster{Status::NoAnswer};
    run({[&](const auto &done) {
            m_admin->describeCluster(
                broker,
                [&, done](const BrokersReply &reply) {
                    cluster = reply;
                    done();
                },
                true);
        }},
        stop);
    if (cluster.mayDescribe || cluster.status == Status::NoAnswer)
        return cluster.mayDescribe != true;
    bool seesAll = false;
    run({[&](const auto &done) {
            m_admin->describeGroups(broker, {unusedName()}, GroupProtocol::Classic,
                                    [&, done](const DescriptionsReply &reply) {
                                        const Status status = reply.groups.front().status;
                                        seesAll =
                                            status != Status::Denied && status != Status::NoAnswer;
                                        done();
                                    });
        }},
        stop);
    return !seesAll;
}

std::optional<CommitLog> KafkaInspector::commitLog(const QStringList &groups, qint64 &byteBudget,
                                                   const std::stop_token &stop)
{
    constexpr Millis defaultRetention = 7 * 24h;
    const Snapshot cluster = examine({}, {offsetsTopic}, stop);
    const auto broker = std::ranges::find(cluster.brokers, true, &Broker::answering);
    if (cluster.failure || broker == cluster.brokers.end())
        return std::nullopt;
    ConfigsReply config{Status::NoAnswer};
    run({[&](const auto &done) {
            m_admin->askOffsetsRetention(broker->id, [&, done](ConfigsReply &&reply) {
                config = std::move(reply);
                done();
            });
        }},
        stop);
    if (config.status == Status::NoAnswer)
        return std::nullopt;

    CommitLog log{config.offsetsRetention.value_or(defaultRetention), !config.offsetsRetention};
    const std::vector<PartitionLog> &partitions = cluster.topics.at(offsetsTopic).partitions;
    std::vector<int> order;
    std::map<int, QStringList> byPartition;
    for (const QString &group : groups) {
        if (partitions.empty()) { // The topic is hidden, as on many hosted services.
            log.groups.try_emplace(group);
            continue;
        }
        const int number = offsetsPartitionOf(group, int(partitions.size()));
        if ((byPartition[number] << group).size() == 1)
            order.push_back(number);
    }
    for (const int number : order) {
        const PartitionLog &partition = partitions[number];
        if (byteBudget > 0 && partition.start && partition.end)
            log.groups.merge(
                scanCommits(*this, number, partition, byPartition[number], byteBudget, stop));
    }
    return log;
}

MissingRights KafkaInspector::missingRights(const QString &group, int coordinator,
                                            const QStringList &topics, const std::stop_token &stop)
{
    MissingRights missing;
    const auto takeGroup = [&missing](const DescriptionsReply &reply) {
        missing.readGroup = reply.groups.front().rights.lacks(Rights::Read);
        missing.deleteGroup = reply.groups.front().rights.lacks(Rights::Delete);
    };
    const auto takeTopics = [&missing](const TopicsReply &reply) {
        for (const auto &[name, topic, rights] : reply.topics) {
            if (rights.lacks(Rights::Read))
                missing.readTopics << name;
            if (rights.lacks(Rights::Write))
                missing.writeTopics << name;
        }
        missing.readTopics.sort();
        missing.writeTopics.sort();
    };
    const auto andThen = [](const auto &take, const std::function<void()> &done) {
        return [&take, done](const auto &reply) {
            take(reply);
            done();
        };
    };
    // The classic request tells the rights on a group of any type.
    run({[&](const auto &done) {
             m_admin->describeGroups(coordinator, {group}, GroupProtocol::Classic,
                                     andThen(takeGroup, done), true);
         },
         [&](const auto &done) {
             m_admin->describeTopics(coordinator, topics, andThen(takeTopics, done), true);
         }},
        stop);
    return missing;
}

std::vector<TopicConfig> KafkaInspector::configs(const QStringList &topics, int broker,
                                                 const std::stop_token &stop)
{
    std::vector<TopicConfig> configs(size_t(topics.size()));
    std::vector<Call> calls;
    for (qsizetype first = 0; first < topics.size(); first += configsPerCall) {
        calls.emplace_back([&, first](const std::function<void()> &done) {
            const QStringList some = topics.mid(first, configsPerCall);
            m_admin->describeConfigs(broker, some, [=, &configs](ConfigsReply &&reply) {
                for (auto index = size_t(first); const QString &topic : some)
                    configs[index++] = reply.status == Status::Ok
                                           ? reply.topics[topic]
                                           : TopicConfig{faultOf(reply.status)};
                done();
            });
        });
    }
    run(calls, stop);
    return configs;
}

} // namespace lagwarden::kafka
