// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/poller.h"

namespace lagwarden {

Poller::Poller(std::unique_ptr<ClusterReader> reader, Millis interval, ProbeOptions probing)
    : m_reader(std::move(reader))
    , m_prober(std::make_unique<Prober>(*m_reader, probing))
    , m_interval(interval)
{}

AssessmentPtr Poller::poll(const Attention &attention, const std::stop_token &stop)
{
    const Snapshot snapshot = m_reader->sweep(attention, stop);
    return assess(snapshot, paceAfter(snapshot), attention);
}

AssessmentPtr Poller::assess(const Snapshot &snapshot, Millis pace, const Attention &attention)
{
    for (const auto &[group, upTo] : attention.acknowledged)
        m_assessor.acknowledge(group, upTo);
    m_assessor.setIntended(attention.intended);
    const Assessor::Probe probe = [&](LogBook &book, const std::vector<GroupLag> &groups) {
        m_prober->probe(book, groups, attention.focus, snapshot.at);
    };
    Assessment assessment =
        m_assessor.assess(snapshot, pace, m_prober->findsAges() ? probe : nullptr);
    assessment.requestRate = requestRateAfter(snapshot);
    return std::make_shared<const Assessment>(std::move(assessment));
}

std::optional<double> Poller::requestRateAfter(const Snapshot &snapshot)
{
    const Millis now = snapshot.at.steady;
    m_requests.emplace_back(now, snapshot.requests);
    while (m_requests.size() > 2 && now - m_requests[1].first >= 10s)
        m_requests.pop_front();
    double sent = -m_requests.front().second; // Those went before the span began.
    for (const auto &[at, requests] : m_requests)
        sent += requests;
    const Millis span = now - m_requests.front().first;
    return span > 0ms && sent > 0 ? std::optional(sent / toSeconds(span)) : std::nullopt;
}

AssessmentPtr Poller::pollPast(const Attention &attention)
{
    const std::optional<Snapshot> snapshot = m_reader->sweepPast(attention);
    return snapshot ? assess(*snapshot, ClusterReader::pastPace, attention) : nullptr;
}

/// A slow cluster rests twice as long as it worked. One slow sweep alone, such as the one that
/// finds a broker silent, changes nothing.
Millis Poller::paceAfter(const Snapshot &snapshot)
{
    const Millis duration = snapshot.failure ? 0ms : snapshot.duration;
    const Millis usual = std::min(duration, std::exchange(m_lastDuration, duration));
    return std::max(m_interval, 3 * usual);
}

Millis Poller::restAfter(const Assessment &assessment)
{
    return std::max(assessment.pace - assessment.sweepDuration, assessment.pace / 4);
}

} // namespace lagwarden
