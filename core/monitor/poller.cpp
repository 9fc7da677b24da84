// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/poller.h"

#include "core/monitor/causefinder.h"
#include "core/monitor/suspectfinder.h"

namespace lagwarden {

Poller::Poller(std::unique_ptr<ClusterReader> reader, Millis interval, ProbeOptions probing,
               NotesUse notes)
    : m_reader(std::move(reader))
    , m_prober(std::make_unique<Prober>(*m_reader, probing))
    , m_rebuilder(probing.rebuildsPast ? std::make_unique<PastRebuilder>(*m_reader, probing)
                                       : nullptr)
    , m_suspects(probing.schemas && probing.readsRecords
                     ? std::make_unique<SuspectFinder>(*m_reader, *probing.schemas)
                     : nullptr)
    , m_causes(probing.findsCauses
                   ? std::make_unique<CauseFinder>(
                         *m_reader,
                         Surroundings::of(*m_reader, probing.connect, probing.kubernetes),
                         probing.readsRecords)
                   : nullptr)
    , m_notesUse(notes)
    , m_interval(interval)
{}

Poller::Poller(Poller &&) noexcept = default;
Poller::~Poller() = default;

void Poller::leaveOutSuspects()
{
    m_suspects.reset();
}

AssessmentPtr Poller::poll(const SweepScope &sweepScope, const std::stop_token &stop)
{
    SweepScope asked = sweepScope;
    const auto sweep = [&] {
        asked.expected = m_assessor.expectedGroups();
        return m_reader->sweep(asked, stop);
    };
    Result<> read = readNotes(sweepScope);
    Snapshot snapshot = sweep();
    if (std::exchange(m_clusterId, snapshot.clusterId) != snapshot.clusterId) {
        // Which notes apply is known only now. They may name a group that has gone meanwhile.
        m_assessor.setCluster(m_clusterId);
        read = readNotes(sweepScope);
        const auto isMissing = [&](const auto &entry) {
            const auto group = snapshot.groups.find(entry.first);
            return sweepScope.covers(entry.first)
                   && (group == snapshot.groups.end()
                       || !std::ranges::includes(group->second.topics(), entry.second));
        };
        if (std::ranges::any_of(m_assessor.expectedGroups(), isMissing))
            snapshot = sweep();
    }
    m_notesProblem = read ? std::nullopt : std::optional(read.failure());
    m_pace = paceAfter(snapshot);
    if (m_rebuilder)
        m_rebuilder->deliver(m_assessor, false);
    Assessment assessment = assess(snapshot, m_pace, sweepScope);
    if (m_rebuilder)
        m_rebuilder->follow(snapshot, assessment, sweepScope);
    m_awaitingPast.reset();
    if (m_rebuilder && m_rebuilder->isBusy() && !snapshot.failure)
        m_awaitingPast = std::move(snapshot);
    return publish(std::move(assessment), sweepScope);
}

AssessmentPtr Poller::awaitPast(const SweepScope &sweepScope)
{
    const std::optional<Snapshot> snapshot = std::exchange(m_awaitingPast, std::nullopt);
    if (!snapshot)
        return nullptr;
    m_rebuilder->deliver(m_assessor, true);
    return publish(assess(*snapshot, m_pace, sweepScope), sweepScope);
}

AssessmentPtr Poller::publish(Assessment assessment, const SweepScope &sweepScope)
{
    if (m_suspects && !assessment.failure)
        m_suspects->follow(assessment, sweepScope.focus, m_prober->isHurried());
    if (m_rebuilder)
        m_rebuilder->describe(assessment);
    return std::make_shared<const Assessment>(std::move(assessment));
}

Result<> Poller::readNotes(const SweepScope &sweepScope)
{
    Result<> read = m_notesUse == NotesUse::None || m_clusterId.isEmpty()
                        ? Result<>()
                        : m_notesFile.read(m_clusterId, m_assessor.notes(), Instant::now());
    for (const auto &[group, upTo] : sweepScope.acknowledged)
        m_assessor.acknowledge(group, upTo);
    return read;
}

void Poller::dismiss(const QString &group, const QString &topic, bool isDismissed)
{
    std::ignore = readNotes({}); // The next poll reports a failure.
    std::set<QString> &topics = m_assessor.notes()[group].dismissedTopics;
    if (isDismissed)
        topics.insert(topic);
    else
        topics.erase(topic);
    if (m_notesUse == NotesUse::ReadAndWrite)
        std::ignore = m_notesFile.write(m_assessor.notes());
}

Assessment Poller::assess(const Snapshot &snapshot, Millis pace, const SweepScope &sweepScope)
{
    m_assessor.setIntended(sweepScope.intended);
    Millis began = Instant::now().steady;
    const Assessor::Probe probe = [&](ClusterArrivals &arrivals,
                                      const std::vector<GroupLag> &groups) {
        began += m_prober->probe(arrivals, groups, sweepScope.focus, snapshot.at);
    };
    const bool isHurried = m_prober->isHurried();
    const auto leavingOutWait = [&](const auto &step) {
        const Millis before = Instant::now().steady;
        step();
        began += isHurried ? Instant::now().steady - before : 0ms;
    };
    const Assessor::Causes causes{
        [&](Assessment &made, ClusterArrivals &arrivals) {
            leavingOutWait(
                [&] { m_causes->beforeDiagnosis(made, arrivals, sweepScope, isHurried); });
        },
        [&](Assessment &made) {
            leavingOutWait([&] { m_causes->afterDiagnosis(made, sweepScope, isHurried); });
        }};
    Assessment assessment =
        m_assessor.assess(snapshot, pace, m_prober->findsAges() ? probe : nullptr,
                          m_causes && !snapshot.failure ? &causes : nullptr);
    assessment.assessDuration = Instant::now().steady - began;
    m_assessDurations = {m_assessDurations.back(), assessment.assessDuration};
    assessment.requestRate = requestRateAfter(snapshot);
    assessment.notesProblem = m_notesProblem;
    if (m_notesUse == NotesUse::ReadAndWrite && !m_notesProblem && !m_clusterId.isEmpty()) {
        if (const Result<> written = m_notesFile.write(m_assessor.notes()); !written)
            assessment.notesProblem = written.failure();
    }
    return assessment;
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

AssessmentPtr Poller::pollPast(const SweepScope &sweepScope)
{
    std::ignore = readNotes(sweepScope); // Only a drill has a past, and it keeps no file.
    const std::optional<Snapshot> snapshot = m_reader->sweepPast(sweepScope);
    return snapshot ? std::make_shared<const Assessment>(
                          assess(*snapshot, ClusterReader::pastPace, sweepScope))
                    : nullptr;
}

/// A slow cluster rests twice as long as it worked, and this computer at least as long as it did.
/// One slow poll alone, such as the one that finds a broker silent, changes nothing.
Millis Poller::paceAfter(const Snapshot &snapshot)
{
    const Millis duration = snapshot.failure ? 0ms : snapshot.duration;
    const Millis usual = std::min(duration, std::exchange(m_lastDuration, duration));
    return std::max({m_interval, 3 * usual, 2 * (usual + std::ranges::min(m_assessDurations))});
}

Millis Poller::restAfter(const Assessment &assessment)
{
    return std::max(assessment.pace - assessment.sweepDuration - assessment.assessDuration,
                    assessment.pace / 4);
}

} // namespace lagwarden
