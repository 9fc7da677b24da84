// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/kafkawriter.h"

#include "core/base/text.h"

namespace lagwarden::kafka {
namespace {

/// Writes before deletions, since a group without commits may be removed. One call becomes one
/// batch of __consumer_offsets, which brokers hold to 1 MB by default.
std::vector<AdminClient::Commits> callsFor(const QString &group,
                                           const std::map<TopicPartition, Commit> &commits)
{
    constexpr qsizetype mostBytes = 500'000;
    const qsizetype perRecord = group.toUtf8().size() + 64;
    std::vector<AdminClient::Commits> calls;
    for (const bool stores : {true, false}) {
        qsizetype bytes = mostBytes;
        for (const auto &[id, commit] : commits) {
            if (commit.offset.has_value() != stores)
                continue;
            if (bytes >= mostBytes || calls.back().size() == AdminClient::partitionsPerCall) {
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

Result<> KafkaWriter::connect(const QString &clusterId)
{
    auto client = AdminClient::open(m_settings, AdminClient::Purpose::Commits);
    if (!client)
        return client.failure();
    const Result<BrokersReply> cluster = (*client)->findBrokers({});
    if (!cluster)
        return cluster.failure();
    if (cluster->clusterId != clusterId)
        return Failure{Tr::tr("The address leads to another cluster than the plan was made for.")};
    m_client = std::move(*client);
    return {};
}

std::map<TopicPartition, WriteReply>
KafkaWriter::writeCommits(const WritePermit &permit, const QString &group, int coordinator,
                          const std::map<TopicPartition, Commit> &commits)
{
    const std::unique_ptr<AdminClient> client = std::move(m_client);
    std::map<TopicPartition, WriteReply> replies;
    for (const auto &[id, commit] : commits)
        replies[id] = {WriteReply::Refused, Tr::tr("not sent, as the broker fell silent")};

    for (const AdminClient::Commits &call : callsFor(group, commits)) {
        std::optional<WritesReply> reply;
        const auto send =
            call.front().second.offset ? &AdminClient::alterCommits : &AdminClient::deleteCommits;
        std::invoke(send, *client, permit, coordinator, group, call,
                    [&reply](WritesReply &&answer) { reply = std::move(answer); });
        while (!reply) // The call's own time-out ends this.
            client->serve(100ms);

        bool wasSilent = false;
        for (const auto &[id, commit] : call) {
            replies[id] = reply->partitions.try_emplace(id, reply->forAll).first->second;
            wasSilent = wasSilent || replies[id].answer == WriteReply::Silent;
        }
        if (wasSilent)
            break;
    }
    return replies;
}

} // namespace lagwarden::kafka
