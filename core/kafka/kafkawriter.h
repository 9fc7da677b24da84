// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/adminclient.h"

namespace lagwarden::kafka {

/// Closes its handle after each write, so that no request can be left queued for later.
class KafkaWriter final : public ClusterWriter
{
public:
    explicit KafkaWriter(ClientSettings settings);

    Result<> connect(const QString &clusterId) override;
    std::map<TopicPartition, WriteReply>
    writeCommits(const WritePermit &permit, const QString &group, int coordinator,
                 const std::map<TopicPartition, Commit> &commits) override;

private:
    ClientSettings m_settings;
    std::unique_ptr<AdminClient> m_client;
};

} // namespace lagwarden::kafka
