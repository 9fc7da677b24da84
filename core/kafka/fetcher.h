// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/cluster/clusterinspector.h"
#include "core/kafka/clienthandle.h"

#include <atomic>

namespace lagwarden::kafka {

using FetchedMessage = Owned<rd_kafka_message_t, rd_kafka_message_destroy>;

/// A handle of librdkafka's simple consumer, which has no group.id: it cannot join or commit, and
/// needs only Read on the topic.
class Fetcher
{
    Q_DISABLE_COPY_MOVE(Fetcher)

public:
    /// `tuning` says how much it fetches at once, and ahead. Null if it cannot be opened.
    static std::unique_ptr<Fetcher> open(const ClientSettings &settings, Properties tuning);

    rd_kafka_t *handle() const { return m_handle.get(); }
    rd_kafka_topic_t *topic(const QString &name);
    qint64 received() const { return m_received; }
    /// librdkafka drops the connection over a reply that is too large, and would retry for ever.
    bool hasMetOversizedReply() const;

private:
    Fetcher() = default;

    std::atomic<qint64> m_received = 0; ///< It comes first, as the handle's threads write to it.
    ClientHandle m_handle;
    std::map<QString, Owned<rd_kafka_topic_t, rd_kafka_topic_destroy>> m_topics;
};

/// Points a record at a message's bytes, without copying them.
void viewMessage(const rd_kafka_message_t &message, Record &record);
Fault faultOfFetch(rd_kafka_resp_err_t error);

} // namespace lagwarden::kafka
