// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterwriter.h"
#include "core/kafka/clienthandle.h"

namespace lagwarden::kafka {

/// An idempotent producer that waits for every in-sync replica, and leaves nothing queued.
class RecordProducer
{
public:
    static Result<std::unique_ptr<RecordProducer>> open(const ClientSettings &settings,
                                                        const QString &clusterId);

    std::vector<DeliveryResult> send(const WritePermit &permit,
                                     const std::vector<Message> &messages);

private:
    ClientHandle m_handle;
};

} // namespace lagwarden::kafka
