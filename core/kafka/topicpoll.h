// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/brokerqueues.h"

#include <unordered_map>

namespace lagwarden::kafka {

/// The topic half of a sweep, and what is remembered of topics between sweeps.
/// End offsets are read every sweep. The details (id, leaders, replicas, start and last stable
/// offsets) are too on a small cluster; on a large one, untroubled topics take turns.
class TopicPoll
{
public:
    using Names = std::set<QString>;

    /// Marks every partition unread, and chooses whose details this sweep reads.
    void beginSweep(const Names &inFocus);
    void keepOnly(const Names &names);
    /// Has the details of these topics read again, even out of turn.
    void demandDetails(const Names &names);

    /// Asks for the leaders of the topics that are due and not yet described.
    void describe(BrokerQueues &queues);
    void readOffsets(BrokerQueues &queues, const Names &names);

    /// Returns and clears the topics with a partition whose leader had changed.
    Names takeMoved() { return std::exchange(m_moved, {}); }
    const std::map<QString, Topic> &topics() const { return m_topics; }

private:
    enum class OffsetKind { Start, End, Stable };

    void takeDescription(const QString &name, Topic &&fresh);
    void ask(BrokerQueues &queues, int leader, const QList<OffsetQuery> &queries, OffsetKind kind);
    void takeOffsets(const OffsetsReply &reply, OffsetKind kind);

    std::map<QString, Topic> m_topics;
    /// By topic, the number of the sweep in which its details were last read.
    std::unordered_map<QString, quint64> m_detailedIn;
    Names m_undescribed;
    Names m_moved;
    quint64 m_sweep = 0;
};

} // namespace lagwarden::kafka
