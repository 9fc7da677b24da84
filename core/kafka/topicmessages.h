// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

/// The requests about topics: their leaders, offsets and configs. None can create a topic.
namespace lagwarden::kafka {

/// Without a list, it asks about every topic.
RawRequest topicsRequest(const std::optional<QStringList> &topics, bool withRights);
TopicsReply decodeTopics(const RawReply &reply);

/// Asks for the first offset that is stamped at or after `time`, or for one of the log's two ends.
struct OffsetQuery
{
    static constexpr Millis latest{-1};
    static constexpr Millis earliest{-2};

    TopicPartition partition;
    Millis time = latest;
};
/// Under ReadCommitted the latest offset is the last stable one.
enum class Isolation { ReadUncommitted, ReadCommitted };

/// A topic's queries must be neighbours, and name each partition at most once.
RawRequest offsetsRequest(const QList<OffsetQuery> &queries, Isolation isolation);
OffsetsReply decodeOffsets(const RawReply &reply);

RawRequest topicConfigsRequest(const QStringList &topics);
RawRequest offsetsRetentionRequest(int broker);
ConfigsReply decodeConfigs(const RawReply &reply);

} // namespace lagwarden::kafka
