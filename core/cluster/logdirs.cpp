// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/cluster/logdirs.h"

#include <algorithm>

namespace lagwarden {

std::vector<int> answeringIds(const std::vector<Broker> &brokers)
{
    std::vector<int> ids;
    for (const Broker &broker : brokers) {
        if (broker.answering)
            ids.push_back(broker.id);
    }
    return ids;
}

std::optional<qint64> replicaBytes(const std::vector<BrokerLogDirs> &brokers,
                                   std::optional<int> broker, const TopicPartition &id)
{
    const auto its = std::ranges::find(brokers, broker.value_or(-1), &BrokerLogDirs::broker);
    if (its == brokers.end())
        return std::nullopt;
    // A replica that is being moved to another directory is in both, and the copy is the smaller.
    std::optional<qint64> bytes;
    for (const LogDir &dir : its->dirs) {
        if (const auto replica = dir.replicas.find(id); replica != dir.replicas.end())
            bytes = std::max(bytes.value_or(0), replica->second);
    }
    return bytes;
}

} // namespace lagwarden
