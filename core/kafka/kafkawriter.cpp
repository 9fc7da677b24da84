// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkawriter.h"

#include "core/base/text.h"
#include "core/kafka/adminreplies.h"
#include "core/kafka/brokermessages.h"
#include "core/kafka/recordproducer.h"
#include "core/kafka/transactionmessages.h"

#include <QDeadlineTimer>
#include <thread>

namespace lagwarden::kafka {
namespace {

/// Writes before deletions, since a group without commits may be removed. One call becomes one
/// batch of __consumer_offsets, which brokers hold to 1 MB by default.
std::vector<CommitList> callsFor(const QString &group,
                                 const std::map<TopicPartition, Commit> &commits)
{
    constexpr qsizetype maxBytes = 500'000;
    constexpr size_t maxPartitions = 500; // librdkafka's cost grows with the square of this.
    const qsizetype perRecord = group.toUtf8().size() + 64;
    std::vector<CommitList> calls;
    for (const bool stores : {true, false}) {
        qsizetype bytes = maxBytes;
        for (const auto &[id, commit] : commits) {
            if (commit.offset.has_value() != stores)
                continue;
            if (bytes >= maxBytes || calls.back().size() == maxPartitions) {
                calls.emplace_back();
                bytes = 0;
            }
            calls.back().emplace_back(id, commit);
            bytes += perRecord + id.topic.size() + commit.metadata.size();
        }
    }
    return calls;
}

} // namespace

KafkaWriter::KafkaWriter(ClientSettings settings)
    : m_settings(std::move(settings))
{}

KafkaWriter::~KafkaWriter() = default;

template<typename Reply>
Reply KafkaWriter::await(const std::function<void(const AdminClient::Done<Reply> &)> &send)
{
    std::optional<Reply> reply;
    send([&reply](Reply &&answer) { reply = std::move(answer); });
    while (!reply) // The call's own time-out ends this.
        m_client->serve(100ms);
    return std::move(*reply);
}

void KafkaWriter::disconnect()
{
    m_client.reset();
    m_producer.reset();
}

Result<> KafkaWriter::connect(const QString &clusterId)
{
    auto client = AdminClient::open(m_settings);
    if (!client)
        return client.failure();
    const Result<BrokersReply> cluster = (*client)->findBrokers({});
    if (!cluster)
        return cluster.failure();
    if (cluster->clusterId != clusterId)
        return Failure{Tr::tr("The address leads to another cluster than the plan was made for.")};
    m_client = std::move(*client);
    m_clusterId = clusterId;
    return {};
}

std::map<TopicPartition, WriteReply>
KafkaWriter::writeCommits(const WritePermit &permit, const QString &name, const Group &group,
                          const std::map<TopicPartition, Commit> &commits)
{
    std::map<TopicPartition, WriteReply> replies;
    for (const auto &[id, commit] : commits)
        replies[id] = {WriteReply::Refused, Tr::tr("not sent, as the broker fell silent")};

    for (const CommitList &call : callsFor(name, commits)) {
        if (!m_client)
            break;
        const auto send = group.protocol == GroupProtocol::Share ? &AdminClient::alterShareOffsets
                          : call.front().second.offset           ? &AdminClient::alterCommits
                                                                 : &AdminClient::deleteCommits;
        auto reply = await<WritesReply>([&](const auto &done) {
            std::invoke(send, *m_client, permit, *group.coordinator, name, call, done);
        });
        for (const auto &[id, commit] : call) {
            replies[id] = reply.partitions.try_emplace(id, reply.forAll).first->second;
            if (replies[id].answer == WriteReply::Silent)
                m_client.reset(); // At once, as the request may still be queued.
        }
    }
    return replies;
}

std::vector<DeliveryResult> KafkaWriter::produce(const WritePermit &permit,
                                                 const std::vector<Message> &messages)
{
    if (!m_producer) {
        auto producer = RecordProducer::open(m_settings, m_clusterId);
        if (!producer)
            return {messages.size(), {{WriteReply::Refused, producer.failure().text()}}};
        m_producer = std::move(*producer);
    }
    std::vector<DeliveryResult> deliveries = m_producer->send(permit, messages);
    // Some errors are fatal to an idempotent producer.
    if (std::ranges::any_of(deliveries, [](const DeliveryResult &one) {
            return one.reply.answer != WriteReply::Stored;
        }))
        m_producer.reset();
    return deliveries;
}

RawReply KafkaWriter::send(const WritePermit &permit, int broker, WriteKey key,
                           const RawRequest &request)
{
    if (!m_client)
        return {};
    RawReply reply = await<RawReply>([&](const auto &done) {
        m_client->write(permit, broker, key, request,
                        [done](const RawReply &answer) { done(RawReply(answer)); });
    });
    if (reply.outcome == RawReply::NoAnswer)
        m_client.reset(); // At once, as the request may still be queued.
    return reply;
}

WriteReply KafkaWriter::setProducerQuotas(const WritePermit &permit, int broker,
                                          const QuotaSettings &settings)
{
    return writeReplyOf(decodeQuotaWrites(send(permit, broker, WriteKey::AlterClientQuotas,
                                               alterQuotasRequest(settings))),
                        Tr::tr("it needs AlterConfigs on the cluster"));
}

WriteReply KafkaWriter::fenceProducer(const WritePermit &permit, const Transaction &transaction)
{
    // The coordinator gives this error as it begins the abort, and expects to be asked again.
    constexpr int concurrentTransactions = 51;
    WriteAnswer answer;
    for (const QDeadlineTimer patience(5s);; std::this_thread::sleep_for(50ms)) {
        answer = decodeFence(send(permit, transaction.coordinator, WriteKey::InitProducerId,
                                  fenceRequest(transaction)));
        if (answer.error != concurrentTransactions || patience.hasExpired())
            break;
    }
    return writeReplyOf(answer, Tr::tr("it needs Write on the transactional id"));
}

WriteReply KafkaWriter::abortTransaction(const WritePermit &permit, const Transaction &transaction)
{
    return writeReplyOf(decodeMarker(send(permit, transaction.leader, WriteKey::WriteTxnMarkers,
                                          abortMarkerRequest(transaction))),
                        Tr::tr("it needs Alter on the cluster, or ClusterAction before Kafka 3.8"));
}

WriteReply KafkaWriter::growTopic(const WritePermit &permit, const QString &topic, int total)
{
    return await<WriteReply>(
        [&](const auto &done) { m_client->growTopic(permit, topic, total, done); });
}

WriteReply KafkaWriter::configureTopic(const WritePermit &permit, const QString &topic,
                                       const TopicSettings &settings)
{
    return await<WriteReply>(
        [&](const auto &done) { m_client->configureTopic(permit, topic, settings, done); });
}

} // namespace lagwarden::kafka
