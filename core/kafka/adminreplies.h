// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/replies.h"

struct rd_kafka_op_s;

/// The results of the calls that are left to librdkafka: the list of brokers, and the writes.
namespace lagwarden::kafka {

BrokersReply parseBrokers(rd_kafka_op_s *event);
WritesReply parseWrites(rd_kafka_op_s *event);
WriteReply parseTopicChange(rd_kafka_op_s *event);

/// What a broker's error code says of a commit that was sent.
WriteReply writeReplyOfCode(int error);
/// The same for a quota, a fence or a marker. `denial` names the right that it needs.
WriteReply writeReplyOf(const WriteAnswer &answer, const QString &denial);

} // namespace lagwarden::kafka
