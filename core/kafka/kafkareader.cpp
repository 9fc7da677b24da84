// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkareader.h"

#include "core/base/text.h"
#include "core/kafka/commitlog.h"
#include "core/kafka/kafkawriter.h"

#include <algorithm>
#include <ranges>

namespace lagwarden::kafka {
namespace {

// After this, the brokers may have new ids or addresses: start again from the bootstrap servers.
constexpr Millis longestSilence = 15s;
constexpr Millis restAfterRefusal = 30s;

bool hasCommitOutsideLog(const Group &group, const std::map<QString, Topic> &topics)
{
    const QString *name = nullptr;
    const Topic *topic = nullptr;
    return std::ranges::any_of(group.commits, [&](const auto &entry) {
        const auto &[partition, commit] = entry;
        if (!name || !name->isSharedWith(partition.topic))
            topic = &topics.at(*(name = &partition.topic));
        const std::vector<PartitionLog> &logs = topic->partitions;
        if (!commit.offset)
            return false;
        if (size_t(partition.partition) >= logs.size())
            return true;
        const PartitionLog &log = logs[partition.partition];
        return (log.end && *commit.offset > log.end->offset)
               || (log.start && *commit.offset < log.start->offset);
    });
}

/// Connections that died without a reset would otherwise be kept until their calls time out. It
/// goes by the known brokers, as the bootstrap servers may be among the dead.
Result<> renewConnections(std::unique_ptr<BrokerQueues> &queues, ClientSettings settings)
{
    const std::vector<Broker> brokers = queues->brokers();
    settings.bootstrapServers.clear();
    for (const Broker &broker : brokers)
        settings.bootstrapServers << broker.address;
    Result<std::unique_ptr<AdminClient>> client = AdminClient::open(settings);
    if (!client)
        return client.failure();
    queues = std::make_unique<BrokerQueues>(std::move(*client));
    queues->setBrokers(brokers);
    return {};
}

} // namespace

KafkaReader::KafkaReader(ClientSettings settings)
    : m_settings(std::move(settings))
    , m_filter(m_settings.filter.test())
{}

std::unique_ptr<ClusterWriter> KafkaReader::makeWriter() const
{
    return std::make_unique<KafkaWriter>(m_settings);
}

void KafkaReader::forget()
{
    m_groups = {};
    m_topics = {};
}

Snapshot KafkaReader::sweep(const SweepScope &sweepScope, const std::stop_token &stop)
{
    const Instant began = Instant::now();
    beginSweep(sweepScope);
    const Result<> outcome = poll(sweepScope, stop);

    const auto sent = unsigned(m_settings.requestsSent->load());
    Snapshot snapshot{.at = Instant::now(),
                      .requests = int(sent - std::exchange(m_requestsCounted, sent)),
                      .clusterId = m_clusterId,
                      .groups = m_groups.groups(),
                      .topics = m_topics.topics(),
                      .groupsLeftOut = m_groups.leftOut()};
    snapshot.duration = snapshot.at.steady - began.steady;
    if (!outcome)
        snapshot.failure = outcome.failure();
    if (m_queues)
        snapshot.brokers = m_queues->brokers();
    snapshot.listingComplete =
        outcome && snapshot.groupsLeftOut == 0
        && std::ranges::all_of(snapshot.brokers, [this](const Broker &broker) {
               return m_groups.hasListed(broker.id);
           });
    m_failingSince =
        outcome ? std::nullopt : std::optional(m_failingSince.value_or(snapshot.at.steady));
    if (m_failingSince && snapshot.at.steady - *m_failingSince > longestSilence) {
        m_queues.reset();
        m_failingSince.reset();
    }
    return snapshot;
}

void KafkaReader::beginSweep(const SweepScope &sweepScope)
{
    m_extraTopics = sweepScope.topics;
    m_expectedTopics = sweepScope.expected;
    m_groups.beginSweep(sweepScope, m_filter);
    const auto focus = m_groups.groups().find(sweepScope.focus);
    m_topics.beginSweep(focus == m_groups.groups().end() ? TopicPoll::Names{}
                                                         : focus->second.topics());
}

Result<> KafkaReader::poll(const SweepScope &sweepScope, const std::stop_token &stop)
{
    const QString knownCluster = m_clusterId;
    const bool isFresh = !m_queues;
    if (isFresh) {
        if (Result<> connected = connect(stop); !connected)
            return connected;
    }
    if (!isFresh && m_queues->answering().empty()) {
        if (Result<> renewed = renewConnections(m_queues, m_settings); !renewed)
            return renewed;
    }
    const QString bootstrapCluster = m_clusterId;
    m_queues->beginSweep();
    discover(stop);
    if (isFresh && m_clusterId != bootstrapCluster) {
        const Failure elsewhere{
            Tr::tr("%1 advertises %2, but another cluster answers there.")
                .arg(m_settings.bootstrapServers.join(u", "_s), brokerAddresses()),
            Tr::tr("The advertised listeners must lead to the same cluster from here.")};
        m_queues.reset();
        m_clusterId = knownCluster;
        forget();
        return elsewhere;
    }
    if (m_clusterId != knownCluster && !knownCluster.isEmpty()) {
        // The address leads to another cluster now, as when a tunnel is pointed elsewhere.
        forget();
        m_queues.reset();
        beginSweep(sweepScope);
        return poll(sweepScope, stop);
    }
    if (m_queues->answering().empty())
        return explainSilence();

    if (!m_hidesTopics && !m_groups.groups().empty())
        askWhetherTopicsAreHidden();
    m_groups.narrow(m_topics.topics());
    read(m_groups.names(), stop);
    if (GroupPoll::Names again = groupsToReadAgain(); !again.empty()) {
        for (const QString &name : again)
            m_topics.demandDetails(m_groups.groups().at(name).topics());
        discover(stop);
        m_groups.narrow(m_topics.topics());
        std::erase_if(again,
                      [this](const QString &name) { return !m_groups.groups().contains(name); });
        read(again, stop);
    }
    if (m_groups.lacksCoordinators() && m_queues->allAnswering() && lacksOffsetsTopic(stop))
        m_groups.markAllNotFound();
    m_groups.endSweep(m_hidesTopics.value_or(false));
    if (m_queues->answering().empty())
        return explainSilence();
    return {};
}

Result<> KafkaReader::connect(const std::stop_token &stop)
{
    if (Instant::now().steady < m_loginAt)
        return m_refusal;
    Result<std::unique_ptr<AdminClient>> client = AdminClient::open(m_settings);
    if (!client)
        return client.failure();
    const Result<BrokersReply> cluster = (*client)->findBrokers(stop);
    if (!cluster) {
        if ((*client)->noContact().step == NoContact::Login) {
            m_refusal = cluster.failure();
            m_loginAt = Instant::now().steady + restAfterRefusal;
        }
        return cluster.failure();
    }
    m_clusterId = cluster->clusterId;
    m_hidesTopics.reset();

    m_queues = std::make_unique<BrokerQueues>(std::move(*client));
    m_queues->setBrokers(cluster->brokers);
    return {};
}

void KafkaReader::discover(const std::stop_token &stop)
{
    const std::vector<Broker> known = m_queues->brokers();
    for (const Broker &broker : known)
        m_groups.list(*m_queues, broker.id);

    std::optional<BrokersReply> cluster;
    if (const std::vector<int> answering = m_queues->answering(); !answering.empty()) {
        const int broker = answering.front();
        m_queues->call<BrokersReply>(
            broker,
            [broker](AdminClient &client, const auto &done) {
                client.describeCluster(broker, done);
            },
            [&cluster](BrokersReply &&reply) { cluster = std::move(reply); });
    }
    m_queues->wait(stop);
    if (!cluster || cluster->status != Status::Ok || cluster->brokers.empty())
        return;

    m_clusterId = cluster->clusterId;
    m_queues->setBrokers(cluster->brokers);
    for (const Broker &broker : cluster->brokers) {
        if (std::ranges::find(known, broker.id, &Broker::id) == known.end())
            m_groups.list(*m_queues, broker.id);
    }
    m_queues->wait(stop);
}

/// A cluster has no coordinators until its first group makes it create that topic.
bool KafkaReader::lacksOffsetsTopic(const std::stop_token &stop)
{
    const int broker = m_queues->answering().front();
    bool lacksIt = false;
    m_queues->call<TopicsReply>(
        broker,
        [=](AdminClient &client, const auto &done) {
            client.describeTopics(broker, {offsetsTopic}, done);
        },
        [&](const TopicsReply &reply) {
            lacksIt = reply.faultOf(offsetsTopic) == Fault::NotFound;
        });
    m_queues->wait(stop);
    return lacksIt;
}

void KafkaReader::askWhetherTopicsAreHidden()
{
    const int broker = m_queues->answering().front();
    const QString name = unusedName();
    m_queues->call<TopicsReply>(
        broker,
        [=](AdminClient &client, const auto &done) { client.describeTopics(broker, {name}, done); },
        [this, name](const TopicsReply &reply) {
            if (reply.status == Status::Ok)
                m_hidesTopics = reply.faultOf(name) == Fault::Denied;
        });
}

void KafkaReader::read(const GroupPoll::Names &groups, const std::stop_token &stop)
{
    m_groups.read(*m_queues, groups);
    m_topics.describe(*m_queues);
    m_queues->wait(stop);

    TopicPoll::Names wanted = chooseTopics(groups);
    m_topics.demandDetails(m_groups.topicsInDoubt());
    m_topics.describe(*m_queues);
    m_queues->wait(stop);
    m_groups.settleDoubts(m_topics.topics());
    if (m_groups.narrow(m_topics.topics()))
        wanted = chooseTopics(groups);

    // Only now, after the commits: an end read earlier could lie behind a commit.
    m_topics.readOffsets(*m_queues, wanted);
    m_queues->wait(stop);
}

/// Keeps the topics of all watched groups, and returns the topics of `groups`.
TopicPoll::Names KafkaReader::chooseTopics(const GroupPoll::Names &groups)
{
    TopicPoll::Names watched = m_extraTopics;
    TopicPoll::Names wanted = m_extraTopics;
    const bool wantsAll = std::ranges::includes(groups, std::views::keys(m_groups.groups()));
    for (const auto &[name, group] : m_groups.groups()) {
        TopicPoll::Names topics = group.topics();
        if (const auto expected = m_expectedTopics.find(name); expected != m_expectedTopics.end())
            topics.insert(expected->second.begin(), expected->second.end());
        if (!wantsAll && groups.contains(name))
            wanted.insert(topics.begin(), topics.end());
        watched.merge(topics);
    }
    m_topics.keepOnly(watched);
    return wantsAll ? std::move(watched) : std::move(wanted);
}

/// Returns the groups that met a moved coordinator or leader, and those newly seen outside their
/// log, which is believed only when a second reading agrees.
GroupPoll::Names KafkaReader::groupsToReadAgain()
{
    GroupPoll::Names again = m_groups.takeMoved();
    const TopicPoll::Names movedTopics = m_topics.takeMoved();
    const auto hasMoved = [&movedTopics](const QString &topic) {
        return movedTopics.contains(topic);
    };
    const GroupPoll::Names knownOutside = std::exchange(m_outsideLog, {});
    for (const auto &[name, group] : m_groups.groups()) {
        if (hasCommitOutsideLog(group, m_topics.topics())) {
            m_outsideLog.insert(name);
            if (!knownOutside.contains(name))
                again.insert(name);
        }
        if (!movedTopics.empty() && std::ranges::any_of(group.topics(), hasMoved))
            again.insert(name);
    }
    return again;
}

QString KafkaReader::brokerAddresses() const
{
    QStringList addresses;
    for (const Broker &broker : m_queues->brokers())
        addresses << broker.address;
    return addresses.join(u", "_s);
}

Failure KafkaReader::explainSilence()
{
    if (m_settings.loginBackoff->holdsAny(Instant::now().steady))
        return m_queues->client().noContact();
    if (const auto tunnel = m_settings.access.tunnelProblem(brokerAddresses().split(u", "_s)))
        return *tunnel;
    const QString cause = m_queues->client().lastError();
    return {cause.isEmpty() ? Tr::tr("No broker answers at %1.").arg(brokerAddresses())
                            : Tr::tr("No broker answers at %1: %2.").arg(brokerAddresses(), cause),
            Tr::tr("Check the network, and that these advertised addresses can be reached from "
                   "here.")};
}

} // namespace lagwarden::kafka
