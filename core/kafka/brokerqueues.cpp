// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/brokerqueues.h"

#include <algorithm>

namespace lagwarden::kafka {
namespace {

// A broker has 256 small calls in flight, or as many large ones as make about 400 kB of replies.
// That hides the round trip of a VPN, and on a slow one no call times out behind the others.
constexpr int maxInFlight = 256;
constexpr size_t sizeOfSmallCall = 80;
constexpr Millis firstPatience = 4s; // Includes connecting.
constexpr Millis minPatience = 1500ms;

Millis steadyNow()
{
    return Instant::now().steady;
}

} // namespace

BrokerQueues::BrokerQueues(std::unique_ptr<AdminClient> client)
    : m_client(std::move(client))
{}

Millis BrokerQueues::patienceFor(const BrokerQueue &queue) const
{
    if (answering().size() == 1) // Giving up on the last one would only fail the sweep.
        return AdminClient::callTimeout;
    const Millis min = m_sweeps > 1 && queue.slowest ? minPatience : firstPatience;
    return std::clamp(3 * queue.slowest.value_or(0ms), min, AdminClient::callTimeout);
}

void BrokerQueues::setBrokers(const std::vector<Broker> &brokers)
{
    std::erase_if(m_queues, [&brokers](const auto &queue) {
        return std::ranges::find(brokers, queue.first, &Broker::id) == brokers.end();
    });
    for (const Broker &broker : brokers) {
        m_queues[broker.id].address = broker.address;
        m_queues[broker.id].rack = broker.rack;
    }
}

std::vector<Broker> BrokerQueues::brokers() const
{
    std::vector<Broker> brokers;
    brokers.reserve(m_queues.size());
    for (const auto &[id, queue] : m_queues)
        brokers.push_back({id, queue.address, !queue.silent, queue.rack});
    return brokers;
}

std::vector<int> BrokerQueues::answering() const
{
    std::vector<int> ids;
    for (const auto &[id, queue] : m_queues) {
        if (!queue.silent)
            ids.push_back(id);
    }
    std::ranges::stable_sort(
        ids, {}, [this](int id) { return m_queues.at(id).slowest.value_or(firstPatience); });
    return ids;
}

void BrokerQueues::beginSweep()
{
    ++m_sweeps;
    for (auto &[id, queue] : m_queues) {
        queue.queued.clear();
        if (queue.slowest)
            *queue.slowest /= 2;
    }
    while (m_client->serve(0ms)) {
    }
}

int BrokerQueues::weightOf(size_t size)
{
    return int(std::clamp<size_t>(size / sizeOfSmallCall, 1, maxInFlight));
}

void BrokerQueues::enqueue(int broker, int weight, std::function<void()> send)
{
    const auto found = m_queues.find(broker);
    if (found == m_queues.end() || (found->second.silent && found->second.isBusy()))
        return;
    found->second.queued.emplace_back(weight, std::move(send));
    dispatch(found->second);
}

void BrokerQueues::dispatch(BrokerQueue &queue)
{
    while (!queue.queued.empty() && queue.inFlight < maxInFlight) {
        const auto &[weight, send] = queue.queued.front();
        if (std::exchange(queue.inFlight, queue.inFlight + weight) == 0)
            queue.waitingSince = steadyNow();
        send();
        queue.queued.pop_front();
    }
}

bool BrokerQueues::noteReply(int broker, int weight, Status status)
{
    const auto found = m_queues.find(broker);
    if (found == m_queues.end())
        return false;
    BrokerQueue &queue = found->second;
    // A broker that left the cluster and came back has a new queue, which never counted this call.
    queue.inFlight = std::max(0, queue.inFlight - weight);
    if (status == Status::NoAnswer) {
        queue.silent = true;
        queue.queued.clear();
        return true;
    }
    const Millis now = steadyNow();
    queue.slowest = std::max(queue.slowest.value_or(0ms), now - queue.waitingSince);
    queue.waitingSince = now;
    // A late reply proves it alive, but it gets new work only once it owes nothing.
    if (queue.inFlight == 0)
        queue.silent = false;
    dispatch(queue);
    return true;
}

void BrokerQueues::wait(const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        while (m_client->serve(0ms)) {
        }
        bool waiting = false;
        for (auto &[id, queue] : m_queues) {
            if (queue.silent || !queue.isBusy())
                continue;
            const Millis waited = steadyNow() - queue.waitingSince;
            queue.silent = waited > minPatience && waited > patienceFor(queue);
            if (queue.silent)
                queue.queued.clear();
            waiting = waiting || !queue.silent;
        }
        if (!waiting)
            break;
        m_client->serve(50ms);
    }
    // What arrives from here on would land among later readings, out of order.
    ++m_round;
}

} // namespace lagwarden::kafka
