// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"

/// Decodes the records of __consumer_offsets, in every version that Kafka 3.9 and 4.2 write.
namespace lagwarden::kafka {

struct LoggedCommit
{
    TopicPartition partition;
    Mark mark; ///< Its offset is GroupLog::deleted for a tombstone.
};

/// The record is of a kind that matters, but its version is unknown or its bytes are broken.
struct UnreadableRecord
{
};

/// The first alternative stands for a kind of record that says nothing of commits or members.
using GroupRecord = std::variant<std::monostate, UnreadableRecord, LoggedCommit, MemberChange>;

/// Returns the name of the group that a key is about, or nothing for an unknown kind of key.
std::optional<QString> groupInKey(QByteArrayView key);
GroupRecord decodeGroupRecord(const Record &record);

} // namespace lagwarden::kafka
