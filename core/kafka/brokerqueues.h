// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/kafka/adminclient.h"

#include <deque>

namespace lagwarden::kafka {

/// A queue of calls for each broker, so that a silent broker holds up no other and is not asked
/// again while it still owes answers.
class BrokerQueues
{
public:
    explicit BrokerQueues(std::unique_ptr<AdminClient> client);

    AdminClient &client() { return *m_client; }

    void setBrokers(const std::vector<Broker> &brokers);
    std::vector<Broker> brokers() const;
    /// Returns the brokers' ids, quickest first.
    std::vector<int> answering() const;
    bool allAnswering() const { return answering().size() == m_queues.size(); }

    /// Takes in what arrived between sweeps; replies to earlier sweeps only show a broker alive.
    void beginSweep();

    /// Queues a call. `done` runs inside wait(), or never if the broker stays silent. A silent
    /// broker takes one call at a time, as a probe that nobody waits for. `size` is about how many
    /// commits or partitions the reply will have.
    template<typename Reply, typename Send>
    void call(int broker, const Send &send, const AdminClient::Done<Reply> &done, size_t size = 0)
    {
        const int weight = weightOf(size);
        enqueue(broker, weight, [this, broker, weight, send, done] {
            send(*m_client, [this, broker, weight, done, round = m_round](Reply &&reply) {
                if (noteReply(broker, weight, reply.status) && round == m_round)
                    done(std::move(reply));
            });
        });
    }

    /// Returns once every broker has answered all its calls or fallen silent.
    void wait(const std::stop_token &stop);

private:
    struct BrokerQueue
    {
        QString address;
        QString rack;
        std::deque<std::pair<int, std::function<void()>>> queued; ///< Each has its weight.
        int inFlight = 0;                                         ///< The sum of their weights.
        bool silent = false;
        Millis waitingSince{};
        std::optional<Millis> slowest; ///< Its longest recent wait for a reply.
        bool isBusy() const { return inFlight > 0 || !queued.empty(); }
    };

    static int weightOf(size_t size);
    void enqueue(int broker, int weight, std::function<void()> send);
    void dispatch(BrokerQueue &queue);
    Millis patienceFor(const BrokerQueue &queue) const;
    bool noteReply(int broker, int weight, Status status);

    std::unique_ptr<AdminClient> m_client;
    std::map<int, BrokerQueue> m_queues;
    quint64 m_round = 0; ///< Counts the wait() calls, so that late replies can be dropped.

    int m_sweeps = 0;
};

} // namespace lagwarden::kafka
