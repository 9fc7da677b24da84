// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/kafka/brokerlanes.h"

#include <algorithm>
#include <thread>

namespace lagwarden::kafka {
namespace {

// Enough to hide the round trip of a VPN, few enough that none times out in a queue.
constexpr int mostInFlight = 256;
constexpr Millis firstPatience = 4s; // Includes connecting.
constexpr Millis leastPatience = 1500ms;

Millis steadyNow()
{
    return Instant::now().steady;
}

} // namespace

BrokerLanes::BrokerLanes(std::unique_ptr<AdminClient> client)
    : m_client(std::move(client))
{}

void BrokerLanes::replaceClient(std::unique_ptr<AdminClient> client)
{
    m_client = std::move(client);
    for (auto &[id, lane] : m_lanes)
        lane = {.address = lane.address, .silent = lane.silent};
}

Millis BrokerLanes::patienceFor(const Lane &lane) const
{
    if (answering().size() == 1) // Giving up on the last one would only fail the sweep.
        return AdminClient::callTimeout;
    const Millis least = m_sweeps > 1 && lane.slowest ? leastPatience : firstPatience;
    return std::clamp(3 * lane.slowest.value_or(0ms), least, AdminClient::callTimeout);
}

void BrokerLanes::setBrokers(const std::vector<Broker> &brokers)
{
    std::erase_if(m_lanes, [&brokers](const auto &lane) {
        return std::ranges::find(brokers, lane.first, &Broker::id) == brokers.end();
    });
    for (const Broker &broker : brokers)
        m_lanes[broker.id].address = broker.address;
}

std::vector<Broker> BrokerLanes::brokers() const
{
    std::vector<Broker> brokers;
    brokers.reserve(m_lanes.size());
    for (const auto &[id, lane] : m_lanes)
        brokers.push_back({id, lane.address, !lane.silent});
    return brokers;
}

std::vector<int> BrokerLanes::answering() const
{
    std::vector<int> ids;
    for (const auto &[id, lane] : m_lanes) {
        if (!lane.silent)
            ids.push_back(id);
    }
    std::ranges::stable_sort(
        ids, {}, [this](int id) { return m_lanes.at(id).slowest.value_or(firstPatience); });
    return ids;
}

void BrokerLanes::beginSweep()
{
    ++m_sweeps;
    for (auto &[id, lane] : m_lanes) {
        lane.queued.clear();
        if (lane.slowest)
            *lane.slowest /= 2;
    }
    while (m_client->serve(0ms)) {
    }
}

void BrokerLanes::enqueue(int broker, std::function<void()> send)
{
    const auto found = m_lanes.find(broker);
    if (found == m_lanes.end() || (found->second.silent && found->second.isBusy()))
        return;
    found->second.queued.push_back(std::move(send));
    dispatch(found->second);
}

void BrokerLanes::dispatch(Lane &lane)
{
    while (!lane.queued.empty() && lane.inFlight < mostInFlight) {
        if (lane.inFlight++ == 0)
            lane.waitingSince = steadyNow();
        lane.queued.front()();
        lane.queued.pop_front();
    }
}

bool BrokerLanes::noteReply(int broker, Status status)
{
    const auto found = m_lanes.find(broker);
    if (found == m_lanes.end())
        return false;
    Lane &lane = found->second;
    // A broker that left the cluster and came back has a new lane, which never counted this call.
    lane.inFlight = std::max(0, lane.inFlight - 1);
    if (status == Status::NoAnswer) {
        lane.silent = true;
        lane.queued.clear();
        return true;
    }
    const Millis now = steadyNow();
    lane.slowest = std::max(lane.slowest.value_or(0ms), now - lane.waitingSince);
    lane.waitingSince = now;
    // A late reply proves it alive, but it gets new work only once it owes nothing.
    if (lane.inFlight == 0)
        lane.silent = false;
    dispatch(lane);
    return true;
}

void BrokerLanes::wait(const std::stop_token &stop)
{
    while (!stop.stop_requested()) {
        while (m_client->serve(0ms)) {
        }
        bool waiting = false;
        bool isSaturated = false;
        for (auto &[id, lane] : m_lanes) {
            if (lane.silent || !lane.isBusy())
                continue;
            const Millis waited = steadyNow() - lane.waitingSince;
            lane.silent = waited > leastPatience && waited > patienceFor(lane);
            if (lane.silent)
                lane.queued.clear();
            waiting = waiting || !lane.silent;
            isSaturated = isSaturated || (!lane.silent && lane.inFlight > mostInFlight / 2);
        }
        if (!waiting)
            break;
        // Waking for each reply costs three threads a switch, and the broker has work enough.
        if (isSaturated)
            std::this_thread::sleep_for(5ms);
        else
            m_client->serve(50ms);
    }
    // What arrives from here on would land among later readings, out of order.
    ++m_round;
}

} // namespace lagwarden::kafka
