// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/monitor/pastrebuilder.h"

#include "core/analysis/lag.h"
#include "core/monitor/pastsnapshots.h"

namespace lagwarden {
namespace {

/// After this long, what has been watched of a group is worth more than what can be rebuilt.
constexpr Millis youngFor = 15min;
constexpr qint64 lookUpsPerPartition = 100;

bool hasPast(const GroupLag &group)
{
    return group.fault == Fault::None && group.state != GroupState::Dead
           && group.totals.backlog.expected > 0;
}

/// Whether one poll gives reason to look back. Records wait for the next commit in any group.
bool isBehind(const GroupLag &group, bool isHurried)
{
    // Where nobody waits for the answer, a job's rare commits are best learnt from its past.
    if (!isHurried && group.neverJoined && group.totals.backlog.sum > 0
        && group.totals.certainAge <= PastRebuilder::usualReach)
        return true;
    const Millis usual = isConnector(group)                                 ? 65s
                         : isStreamsApplication(group) || group.neverJoined ? 35s
                                                                            : 10s;
    const Totals &totals = group.totals;
    if (group.members.empty() && !group.neverJoined
        && totals.certainAge > PastRebuilder::usualReach)
        return false; // It was abandoned before any past that would be rebuilt.
    return group.trouble() || std::ranges::any_of(group.topics, &TopicLag::fellSilent)
           || (group.state >= GroupState::PreparingRebalance
               && group.state <= GroupState::Reconciling)
           || (totals.backlog.sum > totals.backlog.expected && totals.certainAge >= usual);
}

} // namespace

PastRebuilder::PastRebuilder(const ClusterReader &reader, ProbeOptions options)
    : m_options(std::move(options))
    , m_inspector(reader.makeInspector())
{}

PastRebuilder::~PastRebuilder()
{
    m_stop.request_stop();
    if (m_running.valid() && !m_inspector->answersAtOnce())
        m_running.wait(); // It calls `onReady`.
}

bool PastRebuilder::request(const QString &group, TimeRange range)
{
    constexpr Millis slack = 5min;
    if (const auto done = m_done.find(group); done != m_done.end()
                                              && done->second.from - slack <= range.from
                                              && range.to <= done->second.to + slack)
        return false;
    m_requests[group] = range;
    return true;
}

void PastRebuilder::deliver(Assessor &assessor, bool repeats)
{
    if (!m_running.valid() || !(repeats || m_isReady || m_inspector->answersAtOnce()))
        return;
    PastJob job = m_running.get();
    m_bytes += job.byteBudget;
    m_lookUps += job.lookUps;
    if (repeats && !m_polls.empty())
        m_polls.pop_back();
    for (RebuiltPast &past : job.pasts) {
        if (job.present.clusterId != m_clusterId)
            break;
        if (m_awaited.contains(past.group)) {
            for (const auto &[snapshot, pace] : m_polls)
                assessUnaided(*past.assessor, partOf(snapshot, {past.group}), pace);
            const bool addsToWatching = past.hasBacklog && past.log.wholeFrom < m_watchedSince;
            assessor.adopt(*past.assessor, past.group, addsToWatching ? &past.log : nullptr);
        }
        m_problems.erase(past.group);
        if (past.problem) {
            m_problems[past.group] = *past.problem;
            m_problemsUntil = m_polledAt->utc + youngFor;
        }
        if (job.keepsSamples)
            m_excerpts.emplace_back(past.group, std::move(past.excerpt));
        if (job.readsRecords && past.log.fault == Fault::Unreachable)
            tryAgain(past.group, job);
    }
    for (const QString &unreached : job.groups.mid(std::ssize(job.pasts)))
        m_done.erase(unreached);
    m_awaited.clear();
    m_polls.clear();
}

void PastRebuilder::tryAgain(const QString &group, const PastJob &job)
{
    m_done.erase(group);
    if (job.to)
        m_requests.try_emplace(group, TimeRange{job.from, *job.to});
    Rest &rest = m_rests[group];
    rest.length = std::clamp<Millis>(2 * rest.length, 30s, 1h);
    rest.until = m_polledAt->steady + rest.length;
}

bool PastRebuilder::isResting(const QString &group) const
{
    const auto rest = m_rests.find(group);
    return rest != m_rests.end() && m_polledAt->steady < rest->second.until;
}

/// After a sleep or an outage, all is as at launch.
void PastRebuilder::noteTime(Instant now, Millis pace)
{
    const Millis passed = m_polledAt ? elapsed(*m_polledAt, now) : 0ms;
    m_bytes = std::min(burstBytes, m_bytes + qint64(bytesPerSecond * toSeconds(passed)));
    m_lookUps = std::min(burstLookUps, m_lookUps + qint64(lookUpsPerSecond * toSeconds(passed)));
    if (!m_polledAt || passed > std::max<Millis>(30s, 3 * pace)) {
        m_watchedSince = now.utc;
        m_hasStarted = false;
        m_done.clear();
        m_rests.clear();
        m_awaited.clear();
    }
    m_polledAt = now;
}

bool PastRebuilder::isYoung() const
{
    return m_polledAt && m_polledAt->utc - m_watchedSince < youngFor;
}

/// Those that were asked for come first, and then those that are behind, the worst first.
QStringList PastRebuilder::chooseGroups(const Assessment &assessment,
                                        const SweepScope &sweepScope) const
{
    const qsizetype maxGroups = m_options.isHurried ? 50 : m_hasStarted ? 16 : 1;
    QStringList groups;
    qint64 partitions = 0;
    for (const bool isAsked : {true, false}) {
        // A third of the budget is kept for the groups that someone will open.
        const qint64 kept = isAsked || m_options.isHurried ? 0 : burstLookUps / 3;
        if (m_bytes < (kept > 0 ? burstBytes / 3 : 1) || m_lookUps < kept + 1000
            || (!groups.isEmpty() && !m_options.isHurried))
            break;
        for (const GroupLag &group : assessment.groups) {
            const bool wasAskedFor = group.name == sweepScope.focus
                                     || m_requests.contains(group.name)
                                     || (sweepScope.onlyNamed && group.isNamed);
            if (wasAskedFor != isAsked || m_done.contains(group.name) || !hasPast(group)
                || isResting(group.name) || !(isAsked || isBehind(group, m_options.isHurried)))
                continue;
            partitions += std::ssize(group.partitions);
            if (!groups.isEmpty()
                && (groups.size() == maxGroups
                    || partitions * lookUpsPerPartition > m_lookUps - kept))
                return groups;
            groups << group.name;
        }
    }
    return groups;
}

void PastRebuilder::follow(const Snapshot &snapshot, const Assessment &assessment,
                           const SweepScope &sweepScope)
{
    if (snapshot.failure)
        return;
    if (std::exchange(m_clusterId, snapshot.clusterId) != snapshot.clusterId)
        m_polledAt.reset();
    noteTime(snapshot.at, assessment.pace);
    if (!isBusy()) {
        const QStringList groups = isYoung() ? chooseGroups(assessment, sweepScope) : QStringList();
        const bool hasRequested = std::ranges::any_of(groups, [&](const QString &group) {
            return m_requests.contains(group) || group == sweepScope.focus;
        });
        if (!hasRequested)
            startRequested(snapshot, assessment);
        if (!isBusy() && !groups.isEmpty()) {
            m_awaited = groups;
            start({.groups = groups, .from = snapshot.at.utc - usualReach}, snapshot, assessment);
        }
    }
    if (!m_awaited.isEmpty())
        m_polls.emplace_back(partOf(snapshot, m_awaited), assessment.pace);
}

void PastRebuilder::startRequested(const Snapshot &snapshot, const Assessment &assessment)
{
    for (auto [name, range] : std::map(m_requests)) {
        // It waits for the budget, as a stretch that is cut short is not read again.
        if (isBusy() || m_bytes < burstBytes / 6 || m_lookUps < burstLookUps / 20)
            return;
        if (isResting(name))
            continue;
        const bool isWanted = request(name, range);
        m_requests.erase(name);
        const GroupLag *group = assessment.find(name);
        if (!isWanted || !group || !hasPast(*group))
            continue;
        if (const auto done = m_done.find(name);
            done != m_done.end() && done->second.to >= range.to)
            range.to = std::min(range.to, done->second.from);
        start({.groups = {name}, .from = range.from, .to = range.to}, snapshot, assessment);
    }
}

void PastRebuilder::start(PastJob job, const Snapshot &snapshot, const Assessment &assessment)
{
    constexpr qint64 maxBytes = 64'000'000;
    const TimeRange range{job.from, job.to.value_or(snapshot.at.utc)};
    for (const QString &group : std::as_const(job.groups)) {
        TimeRange &done = m_done.try_emplace(group, range).first->second;
        const bool isApart = range.from > done.to + 5min; // What lies between is yet to be rebuilt.
        done = {isApart ? range.from : std::min(done.from, range.from),
                std::max(done.to, range.to)};
        for (const TopicLag &topic : assessment.find(group)->topics) {
            if (topic.isDismissed)
                job.dismissedTopics[group].insert(topic.name);
        }
    }
    job.present = partOf(snapshot, job.groups);
    job.readsRecords = m_options.readsRecords;
    job.keepsSamples = !m_options.isHurried;
    job.readIntents = m_options.readIntents;
    job.byteBudget = std::min(m_bytes, maxBytes);
    job.lookUps = std::min(m_lookUps, burstLookUps / (m_options.isHurried ? 2 : 3));
    if (m_options.isHurried)
        job.patience = 6s;
    m_bytes -= job.byteBudget;
    m_lookUps -= job.lookUps;
    m_hasStarted = true;
    m_isReady = false;
    m_running =
        std::async(m_inspector->answersAtOnce() ? std::launch::deferred : std::launch::async,
                   [this, job = std::move(job), stop = m_stop.get_token()]() mutable {
                       job.run(*m_inspector, stop);
                       m_isReady = true;
                       if (onReady && !stop.stop_requested())
                           onReady();
                       return std::move(job);
                   });
}

void PastRebuilder::describe(Assessment &assessment) const
{
    if (assessment.at.utc < m_problemsUntil)
        assessment.pastProblems = m_problems;
    if (!isYoung())
        return;
    // Whether a topic has fallen silent may be known only after the first polls.
    assessment.awaitsPast = !m_awaited.isEmpty() || assessment.at.utc - m_watchedSince < 3s;
}

} // namespace lagwarden
