// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/drill/drillrun.h"

namespace lagwarden::drill {

/// Applies changes to a drill's simulated cluster, and refuses those that a broker would.
class DrillWriter final : public ClusterWriter
{
public:
    explicit DrillWriter(std::shared_ptr<DrillRun> run)
        : m_run(std::move(run))
    {}

    Result<> connect(const QString &) override { return {}; }
    std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &group, const Group &seen,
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
    void rehearseConsumers(const QString &group, bool running) override;
    void rehearseScale(const QString &group, int members) override;

private:
    std::shared_ptr<DrillRun> m_run;
};

} // namespace lagwarden::drill
