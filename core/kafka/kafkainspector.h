// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/kafkareader.h"
#include "core/kafka/recordclient.h"
#include "core/kafka/transactionsearch.h"

namespace lagwarden::kafka {

class GroupLogScan;

/// Inspects a real cluster. Each handle opens at first use, and anew if it gets no answer at all.
class KafkaInspector final : public ClusterInspector
{
public:
    explicit KafkaInspector(ClientSettings settings);

    std::vector<RecordsReply> peek(const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                   const std::stop_token &stop) override;
    RecordsReply read(const RecordQuery &query, const std::stop_token &stop) override;
    void scan(Scan &scan, const std::stop_token &stop) override;
    std::vector<TimeReply> lookUp(const std::vector<TimeQuery> &queries,
                                  const std::stop_token &stop) override;
    std::vector<TopicConfig> configs(const QStringList &topics, int broker,
                                     const std::stop_token &stop) override;

    Snapshot examine(const QString &group, const std::set<QString> &topics,
                     const std::stop_token &stop) override;

    Snapshot survey(const QString &topic, const std::stop_token &stop) override;
    bool hidesGroups(int broker, const std::stop_token &stop) override;
    std::optional<CommitLog> commitLog(const QStringList &groups, qint64 &byteBudget,
                                       const std::stop_token &stop) override;
    std::vector<GroupLog> groupLogs(const GroupLogQuery &query, qint64 &byteBudget,
                                    const std::stop_token &stop) override;
    MissingRights missingRights(const QString &group, int coordinator, const QStringList &topics,
                                const std::stop_token &stop) override;

    std::vector<BrokerLogDirs> logDirs(const LogDirQuery &query,
                                       const std::stop_token &stop) override;
    std::optional<std::map<int, Leadership>> leaderships(int broker,
                                                         const std::stop_token &stop) override;
    Result<Quotas> quotas(int broker, const std::stop_token &stop) override;
    Transactions transactions(const TransactionQuery &query, const std::stop_token &stop) override;

private:
    using Call = std::function<void(const std::function<void()> &done)>;

    std::vector<RecordsReply> readWith(std::unique_ptr<RecordClient> &client, int fetchBytes,
                                       const std::vector<RecordQuery> &queries, qint64 &byteBudget,
                                       const std::stop_token &stop);
    RecordsReply readOffsetsTopic(int partition, qint64 from, qint64 to, qint64 &byteBudget,
                                  const std::stop_token &stop);
    Fault scanBack(GroupLogScan &scan, int partition, const PartitionLog &log, Millis from,
                   const std::function<bool()> &mayGoOn, qint64 &byteBudget,
                   const std::stop_token &stop);
    void run(const std::vector<Call> &calls, const std::stop_token &stop);
    std::vector<RawReply> ask(const std::vector<BrokerCall> &calls, const std::stop_token &stop);

    ClientSettings m_settings;
    KafkaReader m_examiner;
    std::unique_ptr<RecordClient> m_peeker;
    std::unique_ptr<RecordClient> m_reader;
    std::unique_ptr<AdminClient> m_admin;
};

} // namespace lagwarden::kafka
