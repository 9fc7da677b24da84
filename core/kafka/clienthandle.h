// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/adminclient.h"
#include "core/kafka/handles.h"

namespace lagwarden::kafka {

inline void destroyWithoutLeaving(rd_kafka_t *handle)
{
    rd_kafka_destroy_flags(handle, RD_KAFKA_DESTROY_F_NO_CONSUMER_CLOSE);
}

using ClientHandle = Owned<rd_kafka_t, destroyWithoutLeaving>;
using Properties = std::vector<std::pair<const char *, QString>>;

/// A consumer handle that creates no topic and commits nothing.
Result<ClientHandle> openClient(const ClientSettings &settings, const Properties &more,
                                const std::function<void(rd_kafka_conf_t *)> &adjust);

} // namespace lagwarden::kafka
