// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

/// The requests that list and describe groups, as Apache's message definitions lay them out. A
/// reply that is cut short or malformed reads as failed.
namespace lagwarden::kafka {

RawRequest listGroupsRequest();
ListingReply decodeListing(const RawReply &reply);

/// KIP-848, streams and share groups each have a request of their own. Any other protocol is asked
/// about as a classic group, and one that turns out to read no topics is Unsupported.
ReadKey describeKeyFor(GroupProtocol protocol);
RawRequest describeRequest(GroupProtocol protocol, const QStringList &groups, bool withRights);
DescriptionsReply decodeDescriptions(GroupProtocol protocol, const QStringList &groups,
                                     const RawReply &reply);

/// Reads the bytes in which a classic group's leader tells a member its partitions. A member
/// without any may have no bytes at all. Returns nothing if they are in some other format.
std::optional<Assignment> decodeAssignment(QByteArrayView bytes);

} // namespace lagwarden::kafka
