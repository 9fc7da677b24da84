// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/grouppoll.h"
#include "core/kafka/topicpoll.h"

namespace lagwarden::kafka {

/// Sweeps a real cluster: brokers and groups, then commits, then the ends of their partitions.
class KafkaReader final : public ClusterReader
{
public:
    explicit KafkaReader(ClientSettings settings);

    Snapshot sweep(const SweepScope &sweepScope, const std::stop_token &stop) override;
    std::unique_ptr<ClusterInspector> makeInspector() const override;
    std::unique_ptr<ClusterWriter> makeWriter() const override;

    /// Keeps the connections, but the next sweep has nothing last known to fall back on.
    void forget();

private:
    Result<> poll(const SweepScope &sweepScope, const std::stop_token &stop);
    Result<> connect(const std::stop_token &stop);
    void beginSweep(const SweepScope &sweepScope);
    void discover(const std::stop_token &stop);
    bool lacksOffsetsTopic(const std::stop_token &stop);
    void askWhetherTopicsAreHidden();
    void read(const GroupPoll::Names &groups, const std::stop_token &stop);
    TopicPoll::Names chooseTopics(const GroupPoll::Names &groups);
    GroupPoll::Names groupsToReadAgain();
    QString brokerAddresses() const;
    Failure explainSilence();

    ClientSettings m_settings;
    /// The count is shared with the inspectors, which sweep too, so no sweep may reset it.
    unsigned m_requestsCounted = 0;
    std::function<bool(const QString &)> m_filter;
    QString m_clusterId;
    TopicPoll::Names m_extraTopics;
    std::map<QString, TopicPoll::Names> m_expectedTopics; ///< The key is the group's name.
    std::optional<bool> m_hidesTopics;                    ///< Asked once for each connection.
    GroupPoll m_groups;
    TopicPoll m_topics;
    GroupPoll::Names m_outsideLog; ///< Groups already seen with a commit outside the log.
    std::optional<Millis> m_failingSince;
    Failure m_refusal; ///< Why the last login failed. It is not retried before `m_loginAt`.
    Millis m_loginAt{};
    std::unique_ptr<BrokerQueues> m_queues;
};

} // namespace lagwarden::kafka
