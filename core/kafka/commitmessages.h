// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

/// The requests that read groups' commits, and that read and alter share groups' start offsets.
namespace lagwarden::kafka {

/// Kafka 3.0 brought this version of OffsetFetch, the first that takes several groups.
constexpr qint16 batchedOffsetFetch = 8;

RawRequest commitsRequest(const QStringList &groups);
CommitsReply decodeCommits(const QStringList &groups, const RawReply &reply);

RawRequest shareOffsetsRequest(const QStringList &groups);
CommitsReply decodeShareOffsets(const QStringList &groups, const RawReply &reply);

/// A commit without an offset is written as -1, which a share group has before its first fetch.
RawRequest alterShareOffsetsRequest(const QString &group, const CommitList &commits);
WritesReply decodeShareWrites(const RawReply &reply);

} // namespace lagwarden::kafka
