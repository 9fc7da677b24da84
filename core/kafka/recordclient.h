// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/kafka/adminclient.h"

namespace lagwarden::kafka {

/// Reads records through librdkafka's simple consumer, which has no group.id: it cannot join or
/// commit, and needs only Read on the topic.
class RecordClient
{
    Q_DISABLE_COPY_MOVE(RecordClient)

public:
    /// A fetch brings whole batches: up to `fetchBytes` of each partition, and at least one.
    static std::unique_ptr<RecordClient> open(const ClientSettings &settings, int fetchBytes);
    ~RecordClient();

    /// Works like ClusterInspector::peek(), and gives up after a few seconds.
    std::vector<RecordsReply> read(const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                   const std::stop_token &stop);

private:
    struct Private;
    class Run;
    RecordClient();

    std::unique_ptr<Private> d;
};

} // namespace lagwarden::kafka
