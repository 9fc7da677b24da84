// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

/// The requests about a broker's disks, and about client quotas.
namespace lagwarden::kafka {

RawRequest logDirsRequest(const std::optional<std::set<TopicPartition>> &partitions);
ValueReply<std::vector<LogDir>> decodeLogDirs(const RawReply &reply);

RawRequest quotasRequest();
ValueReply<Quotas> decodeQuotas(const RawReply &reply);

RawRequest alterQuotasRequest(const QuotaSettings &settings);
/// Each entity succeeds or fails alone. This gives the first failure.
WriteAnswer decodeQuotaWrites(const RawReply &reply);

/// Writes an array of topics, each with the numbers of its partitions.
void writePartitions(WireWriter &out, const std::set<TopicPartition> &partitions);

} // namespace lagwarden::kafka
