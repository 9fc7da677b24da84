// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/quarantine/quarantine.h"

/// Copies whole records into quarantine, and back out of it.
namespace lagwarden {

/// Reads every record from one offset up to another that a read_committed consumer gets.
Result<std::vector<Record>> readWhole(ClusterInspector &inspector, const TopicPartition &partition,
                                      qint64 from, qint64 to, const std::stop_token &stop);
constexpr qint64 maxQuarantinedBytes = 100'000'000;

/// Appends headers that name the record's origin. It drops the timestamp, as an old one would let
/// the dead-letter topic's retention delete the record early.
Record asDeadLetter(Record record, const Quarantined &entry);

/// Marks a record as replayed, with where it first stood and whether it was repaired.
Record asReplayed(Record record, const Quarantined &entry);

/// Gives records back as they were, from this computer or else from their dead-letter topic.
class CopyReader
{
public:
    explicit CopyReader(WritePath &path)
        : m_path(path)
    {}

    /// Fails unless the copy has the digest that was taken at the skip.
    Result<Record> read(const Quarantined &entry, const std::stop_token &stop);
    /// Gives what a replay sends: the repaired version if there is one, and otherwise the same.
    Result<Record> readLatest(const Quarantined &entry, const std::stop_token &stop);

private:
    Result<Record> readDeadLetter(const RecordPlace &place, const std::stop_token &stop);

    WritePath &m_path;
    TopicPartition m_runOf;
    std::vector<Record> m_run; ///< The last records read are kept, as neighbours are wanted next.
};

} // namespace lagwarden
