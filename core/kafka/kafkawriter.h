// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/adminclient.h"

namespace lagwarden::kafka {

class RecordProducer;

/// Changes a real cluster. It has librdkafka handles only from connect() to disconnect().
class KafkaWriter final : public ClusterWriter
{
public:
    explicit KafkaWriter(ClientSettings settings);
    ~KafkaWriter() override;

    Result<> connect(const QString &clusterId) override;
    std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &name, const Group &group,
                 const std::map<TopicPartition, Commit> &commits) override;

    std::vector<DeliveryResult> produce(const WritePermit &permit,
                                        const std::vector<Message> &messages) override;
    WriteReply growTopic(const WritePermit &permit, const QString &topic, int total) override;
    WriteReply configureTopic(const WritePermit &permit, const QString &topic,
                              const TopicSettings &settings) override;
    WriteReply setProducerQuotas(const WritePermit &permit, int broker,
                                 const QuotaSettings &settings) override;
    WriteReply fenceProducer(const WritePermit &permit, const Transaction &transaction) override;
    WriteReply abortTransaction(const WritePermit &permit, const Transaction &transaction) override;
    void disconnect() override;

private:
    template<typename Reply>
    Reply await(const std::function<void(const AdminClient::Done<Reply> &)> &send);

    RawReply send(const WritePermit &permit, int broker, WriteKey key, const RawRequest &request);

    ClientSettings m_settings;
    QString m_clusterId;
    std::unique_ptr<AdminClient> m_client;
    std::unique_ptr<RecordProducer> m_producer;
};

} // namespace lagwarden::kafka
