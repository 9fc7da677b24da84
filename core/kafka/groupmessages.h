// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/rawrequests.h"
#include "core/kafka/replies.h"

/// The group requests that librdkafka lacks, as Apache's message definitions lay them out. Each
/// asks about one group. A reply that is cut short or malformed reads as failed.
namespace lagwarden::kafka {

RawRequest listGroupsRequest();
ListingReply decodeListing(const RawReply &reply);

/// These describe a KIP-848, streams or share group, whose three requests have the same fields.
ReadKey describeKeyFor(GroupProtocol protocol);
RawRequest describeRequest(GroupProtocol protocol, const QString &group);
DescriptionReply decodeDescription(GroupProtocol protocol, const RawReply &reply);

RawRequest shareOffsetsRequest(const QString &group);
CommitsReply decodeShareOffsets(const RawReply &reply);

/// A commit without an offset is written as -1, which a share group has before its first fetch.
RawRequest alterShareOffsetsRequest(const QString &group, const CommitList &commits);
WritesReply decodeShareWrites(const RawReply &reply);

} // namespace lagwarden::kafka
