// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/handles.h"
#include "core/kafka/nocontact.h"

#include <functional>

namespace lagwarden::kafka {

void destroyWithoutLeaving(rd_kafka_t *handle);

using ClientHandle = Owned<rd_kafka_t, destroyWithoutLeaving>;
using Properties = std::vector<std::pair<const char *, QString>>;

/// Opens a librdkafka handle that creates no topic and commits nothing.
Result<ClientHandle> openClient(const ClientSettings &settings, const Properties &more,
                                const std::function<void(rd_kafka_conf_t *)> &adjust,
                                rd_kafka_type_t type = RD_KAFKA_CONSUMER);

/// Leaves the error code and text unset, since errors come as events.
ContactLog contactLogOf(const ClientHandle &handle);

} // namespace lagwarden::kafka
