// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

namespace lagwarden::kafka {

struct BrokerCall
{
    int broker = 0;
    ReadKey key = ReadKey::Metadata;
    RawRequest request;
};

/// Sends the calls side by side, and gives their replies in the same order.
using AskBrokers = std::function<std::vector<RawReply>(const std::vector<BrokerCall> &)>;

/// Finds who holds the partitions' last stable offsets. It calls a transaction hanging only if it
/// is certain that no coordinator knows it: an ACL or a broker that is away can hide one that does.
Transactions findTransactions(const TransactionQuery &query, const AskBrokers &ask);

} // namespace lagwarden::kafka
