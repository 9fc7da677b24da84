// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/base/owned.h"

#include <librdkafka/rdkafka.h>

#include <memory>
#include <span>

namespace lagwarden::kafka {

/// Owning pointers to librdkafka's objects, and spans over its arrays.
using Event = Owned<rd_kafka_event_t, rd_kafka_event_destroy>;
using Queue = Owned<rd_kafka_queue_t, rd_kafka_queue_destroy>;
using Options = Owned<rd_kafka_AdminOptions_t, rd_kafka_AdminOptions_destroy>;
using PartitionList = Owned<rd_kafka_topic_partition_list_t, rd_kafka_topic_partition_list_destroy>;

template<typename Accessor, typename Source>
auto arrayOf(Accessor accessor, const Source *source)
{
    size_t count = 0;
    const auto *first = accessor(source, &count);
    return std::span(first, count);
}

inline std::span<const rd_kafka_topic_partition_t>
partitionsOf(const rd_kafka_topic_partition_list_t *list)
{
    if (!list)
        return {};
    return {list->elems, size_t(list->cnt)};
}

} // namespace lagwarden::kafka
