// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/drill/drillrun.h"

namespace lagwarden::drill {

/// Makes up the records of a drill: the same ones every time, with the keys of a real workload.
class DrillInspector final : public ClusterInspector
{
public:
    explicit DrillInspector(std::shared_ptr<DrillRun> run)
        : m_run(std::move(run))
    {}

    std::vector<RecordsReply> peek(const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                   const std::stop_token &stop) override;
    RecordsReply read(const RecordQuery &query, const std::stop_token &stop) override;
    std::vector<TimeReply> lookUp(const std::vector<TimeQuery> &queries,
                                  const std::stop_token &stop) override;
    std::vector<TopicConfig> configs(const QStringList &topics, int broker,
                                     const std::stop_token &stop) override;
    Snapshot examine(const QString &group, const std::set<QString> &topics,
                     const std::stop_token &stop) override;
    Snapshot survey(const QString &topic, const std::stop_token &stop) override;
    std::optional<CommitLog> commitLog(const QStringList &groups, qint64 &byteBudget,
                                       const std::stop_token &stop) override;
    std::vector<BrokerLogDirs> logDirs(const LogDirQuery &query,
                                       const std::stop_token &stop) override;
    std::optional<std::map<int, Leadership>> leaderships(int broker,
                                                         const std::stop_token &stop) override;
    Result<Quotas> quotas(int broker, const std::stop_token &stop) override;
    Transactions transactions(const TransactionQuery &query, const std::stop_token &stop) override;
    QString producerOf(const QString &topic) override
    {
        return SimulatedCluster::producerOf(topic);
    }
    bool answersAtOnce() const override { return true; }

private:
    Record recordAt(const RecordQuery &query, const SimulatedLog &log, qint64 offset) const;

    std::shared_ptr<DrillRun> m_run;
};

} // namespace lagwarden::drill
