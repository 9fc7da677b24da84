// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/remedy/quarantine/quarantine.h"

/// Whole records, on their way into quarantine and out of it.
namespace lagwarden {

QByteArray digestOf(const Record &record);

/// With no more of each part than is worth showing.
Record cutTo(Record record, qsizetype keptBytes);

/// Every record from one offset up to another that a read_committed consumer gets, or why not.
Result<std::vector<Record>> readWhole(ClusterInspector &inspector, const TopicPartition &partition,
                                      qint64 from, qint64 to, const std::stop_token &stop);
constexpr qint64 maxQuarantinedBytes = 100'000'000;

/// With headers after its own that name its origin, and no timestamp: an old one would let the
/// dead-letter topic's retention take it early.
Record asDeadLetter(Record record, const Quarantined &entry);

/// Gives records back as they were, from this computer or else from their dead-letter topic.
class CopyReader
{
public:
    CopyReader(Quarantine &quarantine, ClusterInspector &inspector)
        : m_quarantine(quarantine)
        , m_inspector(inspector)
    {}

    /// Fails unless the copy has the digest that was taken at the skip.
    Result<Record> read(const Quarantined &entry, const std::stop_token &stop);

private:
    Result<Record> readDeadLetter(const RecordPlace &place, const std::stop_token &stop);

    Quarantine &m_quarantine;
    ClusterInspector &m_inspector;
    TopicPartition m_runOf;
    std::vector<Record> m_run; ///< The last that was read, as neighbours are wanted next.
};

} // namespace lagwarden
