// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/kafka/adminclient.h"

namespace lagwarden::kafka {

class Fetcher;

/// Reads short runs of records, and downloads as little as it can for them.
class RecordClient
{
    Q_DISABLE_COPY_MOVE(RecordClient)

public:
    /// A fetch brings whole batches: up to `fetchBytes` of each partition, and at least one.
    static std::unique_ptr<RecordClient> open(const ClientSettings &settings, int fetchBytes);
    explicit RecordClient(std::unique_ptr<Fetcher> fetcher);
    ~RecordClient();

    /// Works like ClusterInspector::peek(), and gives up after a few seconds.
    std::vector<RecordsReply> read(const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                   const std::stop_token &stop);

private:
    class Run;

    std::unique_ptr<Fetcher> m_fetcher;
};

} // namespace lagwarden::kafka
