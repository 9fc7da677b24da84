// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/snapshot.h"

#include <QStringList>

#include <mutex>
#include <thread>

/// Exact records, by a path that shares no code with the product's.
namespace lagwarden::testing {

struct RawRecord
{
    using Bytes = std::optional<QByteArray>;

    Bytes key;
    Bytes value;
    std::vector<std::pair<QByteArray, Bytes>> headers;
    qint64 timestamp = 0;

    bool operator==(const RawRecord &) const = default;
};

/// With partition -1, as the named librdkafka partitioner places them.
void writeRaw(const QString &bootstrap, const TopicPartition &partition,
              const std::vector<RawRecord> &records, const QString &partitioner = "murmur2_random");
/// The whole partition.
std::vector<RawRecord> readRaw(const QString &bootstrap, const TopicPartition &partition);

/// A real member that processes batches of up to 50 records of a partition, and commits each. It
/// fails for ever on a batch that holds a value beginning with BAD.
class BatchConsumer
{
public:
    BatchConsumer(const QString &bootstrap, const QString &group, const QString &topic);

    /// By partition and offset.
    std::set<std::pair<int, qint64>> processed();

private:
    void run(const QString &bootstrap, const QString &group, const QString &topic,
             const std::stop_token &stop);

    std::mutex m_mutex;
    std::set<std::pair<int, qint64>> m_processed;
    std::jthread m_thread;
};

} // namespace lagwarden::testing
