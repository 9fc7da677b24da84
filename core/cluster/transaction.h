// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

namespace lagwarden {

/// The open transaction that holds a partition's last stable offset.
struct Transaction
{
    enum Kind {
        Unsure,  ///< No coordinator has named it, and `doubt` says why one may still know it.
        Slow,    ///< Its coordinator waits for the producer, and aborts it at its timeout.
        Ending,  ///< Its outcome is decided, and its coordinator is writing the markers.
        Hanging, ///< No coordinator will ever end it.
    };

    TopicPartition partition;
    int leader = 0;
    qint64 firstOffset = 0;
    qint64 producerId = 0;
    int producerEpoch = 0;
    int coordinatorEpoch = 0;
    /// In UTC, when it began. Where no coordinator tells that, it is the stamp of its last record.
    std::optional<Millis> since;
    int laterOnes = 0; ///< Other transactions that are open on the partition.

    Kind kind = Unsure;
    QString doubt;

    // These are set if a coordinator knows the producer, as it may for a hanging transaction too.
    QString transactionalId;
    int coordinator = 0;
    Millis timeout{};
    QStringList topics; ///< All that the producer's present transaction has written to.
    /// The producer can still write under this transaction's epoch, and so add to it.
    bool mayGoOn = false;
};

/// A partition on which none is open has an empty value.
using Transactions = std::map<TopicPartition, Result<std::optional<Transaction>>>;

struct TransactionQuery
{
    std::map<TopicPartition, int> leaders;
    std::vector<int> brokers; ///< Any of these may be a coordinator.
};

} // namespace lagwarden
