// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

/// The requests about transactions: who has one open, what its coordinator knows, and its end.
namespace lagwarden::kafka {

/// For each partition, the transactions that are open on it, as far as its leader knows them.
using OpenByPartition = std::map<TopicPartition, ValueReply<std::vector<Transaction>>>;
RawRequest producersRequest(const std::set<TopicPartition> &partitions);
ValueReply<OpenByPartition> decodeProducers(const RawReply &reply);

/// The reply silently leaves out the transactional ids that we may not describe.
RawRequest listTransactionsRequest(const std::set<qint64> &producerIds);
ValueReply<std::map<qint64, QString>> decodeTransactionList(const RawReply &reply);

/// What a coordinator knows of a transactional id.
struct TransactionState
{
    Status status = Status::Failed;
    QString state;
    Millis timeout{};
    Millis startedAt{};
    qint64 producerId = 0;
    int producerEpoch = 0;
    std::set<TopicPartition> partitions; ///< Those that have yet to get a marker.
};
RawRequest describeTransactionsRequest(const QStringList &transactionalIds);
ValueReply<std::map<QString, TransactionState>> decodeTransactionStates(const RawReply &reply);

/// The reply has the names and prefixes that ACLs on transactional ids are bound to. A cluster
/// without an authorizer has none.
RawRequest transactionAclsRequest();
ValueReply<QStringList> decodeAclNames(const RawReply &reply);

RawRequest fenceRequest(const Transaction &transaction);
WriteAnswer decodeFence(const RawReply &reply);

RawRequest abortMarkerRequest(const Transaction &transaction);
WriteAnswer decodeMarker(const RawReply &reply);

} // namespace lagwarden::kafka
