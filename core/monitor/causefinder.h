// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/monitor/diskfinder.h"
#include "core/monitor/podfinder.h"
#include "core/surroundings/surroundings.h"

namespace lagwarden {

/// Looks beyond offsets for what holds groups up: disks, transactions, quotas, connectors and pods.
/// Each is asked only when it matters, and apart from the others, so that each can fail alone.
class CauseFinder
{
    Q_DISABLE_COPY_MOVE(CauseFinder)

public:
    CauseFinder(const ClusterReader &reader, const Surroundings &surroundings, bool readsRecords);
    ~CauseFinder() { m_stop.request_stop(); }

    void beforeDiagnosis(Assessment &assessment, ClusterArrivals &arrivals,
                         const SweepScope &sweepScope, bool isHurried);
    void afterDiagnosis(Assessment &assessment, const SweepScope &sweepScope, bool isHurried);

private:
    struct TransactionsRead
    {
        Offsets stable; ///< An answer holds while its partition's last stable offset is this.
        Transactions answers;
    };
    struct QuotasRead
    {
        Result<ByteRates> quotas;
        std::vector<BrokerLogDirs> sizes;
    };
    using Connectors = Result<std::map<QString, std::shared_ptr<const Connector>>>;
    /// A finding that this has added to a group.
    struct Added
    {
        Finding finding;
        Millis firstFoundAt{};
        Millis lastFoundAt{};
    };

    void askTransactions(const Assessment &assessment, const InquiryPace &pace);
    void giveTransactions(GroupLag &group, Millis now) const;
    void askQuotas(const Assessment &assessment, const InquiryPace &pace);
    void takeQuotas(Assessment &assessment, const InquiryPace &pace);
    void askConnect(const Assessment &assessment, const QString &focus, const InquiryPace &pace);
    void giveConnectors(Assessment &assessment, const InquiryPace &pace);
    void add(GroupLag &group, FindingCode code, std::optional<Finding> found, Millis now);

    std::stop_source m_stop;
    std::unique_ptr<ClusterInspector> m_transactionInspector;
    std::unique_ptr<ClusterInspector> m_quotaInspector;
    std::shared_ptr<ConnectApi> m_connect;
    bool m_readsRecords;

    TransactionsRead m_transactions;
    ByteRates m_quotas;
    std::map<TopicPartition, double> m_sizes;
    std::optional<Failure> m_quotaLack;
    std::map<QString, std::shared_ptr<const Connector>> m_connectors;
    Millis m_connectorsAt{};
    std::optional<Failure> m_connectLack;
    std::map<std::pair<QString, FindingCode>, Added> m_added;

    // These come last, so that their threads end before what they use.
    DiskFinder m_disks;
    std::optional<PodFinder> m_pods;
    Inquiry<TransactionsRead> m_transactionInquiry;
    Inquiry<QuotasRead> m_quotaInquiry;
    Inquiry<Connectors> m_connectInquiry;
};

} // namespace lagwarden
