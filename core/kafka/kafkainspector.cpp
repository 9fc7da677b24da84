// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkainspector.h"

#include "core/kafka/commitlog.h"

#include <QDeadlineTimer>

namespace lagwarden::kafka {
namespace {

constexpr int peekBytes = 16'384; // A Java producer's default batch.

constexpr size_t maxCallsAtOnce = 16; // A look-up may read a segment from disk or remote storage.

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
        auto admin = AdminClient::open(m_settings, AdminClient::Purpose::Discovery);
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

/// When ListOffsets has to find a leader, the caller's thread races with the handle's own over one
/// request, and can crash. A description fills the handle's cache first.
std::map<QString, Topic> KafkaInspector::learnLeaders(const std::vector<TimeQuery> &queries,
                                                      const std::stop_token &stop)
{
    std::map<int, std::set<QString>> byLeader;
    for (const TimeQuery &query : queries)
        byLeader[query.leader].insert(query.partition.topic);
    std::map<QString, Topic> topics;
    std::vector<Call> calls;
    calls.reserve(byLeader.size());
    for (const auto &entry : byLeader) {
        calls.emplace_back([&](const std::function<void()> &done) {
            m_admin->describeTopics(entry.first, {entry.second.begin(), entry.second.end()},
                                    [&, done](TopicsReply &&reply) {
                                        topics.merge(reply.topics);
                                        done();
                                    });
        });
    }
    run(calls, stop);
    return topics;
}

std::vector<TimeReply> KafkaInspector::lookUp(const std::vector<TimeQuery> &queries,
                                              const std::stop_token &stop)
{
    std::vector<TimeReply> replies(queries.size());
    std::map<QString, Topic> topics = learnLeaders(queries, stop);
    if (!m_admin)
        return replies;

    // A call goes to one leader and names each partition at most once.
    std::map<TopicPartition, int> turns;
    std::map<std::pair<int, int>, std::vector<std::map<TopicPartition, size_t>>> batches;
    for (size_t index = 0; const TimeQuery &query : queries) {
        if (const Fault fault = topics[query.partition.topic].fault; fault != Fault::None) {
            replies[index++].fault = fault;
            continue;
        }
        auto &chunks = batches[{turns[query.partition]++, query.leader}];
        if (chunks.empty() || chunks.back().size() == AdminClient::partitionsPerCall)
            chunks.emplace_back();
        chunks.back()[query.partition] = index++;
    }
    std::vector<Call> calls;
    for (const auto &[key, chunks] : batches) {
        for (const auto &chunk : chunks) {
            calls.emplace_back([&, leader = key.second](const std::function<void()> &done) {
                std::vector<std::pair<TopicPartition, Millis>> times;
                times.reserve(chunk.size());
                for (const auto &[partition, index] : chunk)
                    times.emplace_back(partition, queries[index].time);
                m_admin->lookUpTimes(leader, times, [&, done](const TimesReply &reply) {
                    for (const auto &[partition, found] : reply.partitions) {
                        if (const auto asked = chunk.find(partition); asked != chunk.end())
                            replies[asked->second] = found;
                    }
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
            m_admin->askClusterRights(broker, [&, done](const BrokersReply &reply) {
                cluster = reply;
                done();
            });
        }},
        stop);
    if (cluster.mayDescribe || cluster.status == Status::NoAnswer)
        return cluster.mayDescribe != true;
    bool seesAll = false;
    run({[&](const auto &done) {
            m_admin->describeGroup(broker, unusedName(), GroupProtocol::Classic,
                                   [&, done](const DescriptionReply &reply) {
                                       seesAll = reply.status != Status::Denied
                                                 && reply.status != Status::NoAnswer;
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
    MissingRights ofGroup;
    MissingRights ofTopics;
    const auto into = [](MissingRights &rights, const std::function<void()> &done) {
        return [&rights, done](MissingRights &&reply) {
            rights = std::move(reply);
            done();
        };
    };
    run({[&](const auto &done) {
             m_admin->askGroupRights(coordinator, group, into(ofGroup, done));
         },
         [&](const auto &done) {
             m_admin->askTopicRights(coordinator, topics, into(ofTopics, done));
         }},
        stop);
    return {ofGroup.readGroup, ofGroup.deleteGroup, ofTopics.readTopics, ofTopics.writeTopics};
}

std::vector<TopicConfig> KafkaInspector::configs(const QStringList &topics, int broker,
                                                 const std::stop_token &stop)
{
    std::vector<TopicConfig> configs(size_t(topics.size()));
    run({[&](const std::function<void()> &done) {
            m_admin->describeConfigs(broker, topics, [&, done](ConfigsReply &&reply) {
                for (qsizetype i = 0; i < topics.size(); ++i)
                    configs[i] = reply.status == Status::Ok ? reply.topics[topics[i]]
                                                            : TopicConfig{faultOf(reply.status)};
                done();
            });
        }},
        stop);
    return configs;
}

} // namespace lagwarden::kafka
