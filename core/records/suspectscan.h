// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/suspect.h"
#include "core/schemas/decoder.h"

namespace lagwarden {

struct SuspectQuery
{
    TopicPartition partition;
    qint64 start = 0; ///< The log's first offset.
    qint64 commit = 0;
    qint64 end = 0;
    qint64 maxBytes = 0;
};

/// Ranks the records from a commit on by how they differ from those before it, which the group
/// has got through. Adds what it downloads to `bytesSpent`.
SuspectReport findSuspects(ClusterInspector &inspector, Decoder &decoder, const SuspectQuery &query,
                           qint64 &bytesSpent, const std::stop_token &stop);

} // namespace lagwarden
