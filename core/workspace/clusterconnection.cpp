// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/clusterconnection.h"

namespace lagwarden {
namespace {

std::unique_ptr<ClusterInspector> inspectorFor(const Target &target, const ClusterReader &reader)
{
    return target.profile.readsRecords ? reader.makeInspector() : nullptr;
}

} // namespace

ClusterConnection::ClusterConnection(Target target, std::unique_ptr<ClusterReader> reader,
                                     QObject *parent)
    : QObject(parent)
    , m_target(std::move(target))
    , m_sweepScope{.named = {m_target.profile.groups.begin(), m_target.profile.groups.end()}}
    , m_history(m_target.traits().outlivesProgram() ? historyDirectory() : QString())
    , m_prometheus(m_target.profile.prometheusWithRoute())
    , m_records(inspectorFor(m_target, *reader), schemaSettingsOf(m_target))
    , m_wizardRecords(inspectorFor(m_target, *reader), schemaSettingsOf(m_target))
    , m_quarantineRecords(inspectorFor(m_target, *reader), schemaSettingsOf(m_target))
    , m_changeService(*reader, m_target.profile, m_target.traits(), changeSources())
    , m_monitor(std::move(reader), m_target.profile.interval, m_sweepScope, probingOf(m_target),
                m_target.traits().outlivesProgram() ? NotesUse::ReadAndWrite : NotesUse::None)
{
    connect(&m_monitor, &Monitor::recalled, &m_history, &History::record);
    connect(&m_monitor, &Monitor::recalled, this, &ClusterConnection::polled);
    connect(&m_monitor, &Monitor::assessed, this, &ClusterConnection::take);
    connect(&m_monitor, &Monitor::rebuilt, this,
            [this](const QString &group, const ExcerptPtr &past) {
                m_history.addRebuilt(group, past);
                emit pastRebuilt(group);
                emit updated();
            });
    connect(&m_prometheus, &PrometheusLink::changed, this, [this] {
        m_monitor.setImported(m_prometheus.rates());
        emit updated();
    });
    connect(&m_history, &History::problemChanged, this, &ClusterConnection::updated);
    connect(&m_changeService, &ChangeService::auditChanged, this, &ClusterConnection::updated);
    // Queued: a session locks again in its destructor, when it and its wizard are half gone.
    connect(&m_changeService, &ChangeService::lockChanged, this, &ClusterConnection::updated,
            Qt::QueuedConnection);
    connect(&m_changeService, &ChangeService::intentChanged, this,
            &ClusterConnection::passOnIntent);
    connect(&m_changeService, &ChangeService::auditChanged, this,
            &ClusterConnection::watchCatchUpGroups);
    connect(&m_changeService, &ChangeService::applied, this, &ClusterConnection::pollNow);
    connect(this, &ClusterConnection::polled, &m_scaling, &ScalingService::follow);
    connect(&m_scaling, &ScalingService::changed, this, &ClusterConnection::updated);
}

/// The profile's filter may leave a catch-up group out.
void ClusterConnection::watchCatchUpGroups()
{
    for (const auto &[id, split] : m_changeService.splits()) {
        if (!isAdded(split.target.source) && !m_target.profile.filter.isEmpty())
            addGroup(split.target.source);
    }
}

ChangeService::Sources ClusterConnection::changeSources()
{
    return {[this] { return isStale(now()) ? nullptr : m_lastAnswered; },
            // A drill's history is in memory only, and its clock may be ahead.
            [this](const QString &group, std::optional<Millis> time, QObject *context,
                   const auto &done) {
                m_history.readPosition(group, time.value_or(now().utc), context, done);
            }};
}

void ClusterConnection::passOnIntent()
{
    const std::map<QString, Offsets> intended = m_changeService.intended();
    if (std::exchange(m_sweepScope.intended, intended) != intended)
        m_monitor.setSweepScope(m_sweepScope);
}

/// A new leap may be another process's reset, which is in the audit log before it is written. So
/// the log is read, and the cluster again, before it goes on screen or on record as a jump.
bool ClusterConnection::holdsBackForAudit(const Assessment &assessment)
{
    const auto hasLeapt = [this](const GroupLag &group) {
        const Finding *jump = group.finding(FindingCode::OffsetJump);
        const GroupLag *before = jump ? m_lastAnswered->find(group.name) : nullptr;
        const Finding *known = before ? before->finding(FindingCode::OffsetJump) : nullptr;
        return jump && (!known || known->offsets != jump->offsets);
    };
    if (!m_lastAnswered || (m_holdEnds && m_holdEnds->hasExpired())
        || std::ranges::none_of(assessment.groups, hasLeapt)) {
        m_holdEnds.reset();
        return false;
    }
    if (m_holdEnds)
        return true;
    // A log that cannot be read soon must not keep a real jump, or any other number, off screen.
    m_holdEnds = std::make_shared<QDeadlineTimer>(3s);
    m_changeService.catchUpWithTeam();
    m_changeService.ask([](WritePath &, const auto &) { return true; }, this,
                        [this, ends = m_holdEnds](bool) {
                            *ends = QDeadlineTimer::Forever;
                            m_monitor.pollAfresh([ends] { *ends = {}; });
                        });
    return true;
}

void ClusterConnection::take(const AssessmentPtr &assessment)
{
    if (holdsBackForAudit(*assessment))
        return;
    m_latest = assessment;
    if (m_receivedAt) {
        m_receivedAt = Instant::now();
        const Millis lead = assessment->at.utc - m_receivedAt->utc;
        if (std::chrono::abs(lead - m_leads.rbegin()->second) > 1s)
            m_leads[m_receivedAt->utc] = lead;
    }
    if (!assessment->failure && m_lastAnswered
        && elapsed(m_lastAnswered->at, assessment->at) > 30s + assessment->pace)
        m_pastReach.clear();
    if (!assessment->failure)
        m_lastAnswered = assessment;
    passOnIntent();
    if (!m_sweepScope.focus.isEmpty())
        m_history.noteShown(m_sweepScope.focus);
    if (m_target.traits().hasOwnClock() || m_history.waiting() < assessment->maxWaiting())
        m_history.record(assessment);
    m_prometheus.follow(assessment);
    emit polled(assessment);
    m_changeService.notePoll(*assessment);
    emit updated();
}

void ClusterConnection::wantPast(const QString &group, Millis from)
{
    constexpr Millis longestReach = 8 * 24h;
    if (m_target.traits().hasOwnClock() || !m_lastAnswered || !m_lastAnswered->find(group))
        return;
    // It doubles, so that zooming out asks a few times and not at every step.
    const Millis now = m_lastAnswered->at.utc;
    Millis reach = PastRebuilder::usualReach;
    while (reach * 21 / 20 < now - from && reach < longestReach)
        reach *= 2;
    PastReach &known = m_pastReach[group];
    // On a very large cluster, a group that nobody looks at ceases to be stored.
    if (now - std::exchange(known.wantedAt, now) > 30min)
        known.reach = 0ms;
    if (std::exchange(known.reach, std::max(known.reach, reach)) >= reach)
        return;
    m_history.readGaps(group, {now - reach, now}, this,
                       [this, group](const std::optional<TimeRange> &gaps) {
                           if (gaps)
                               m_monitor.requestPast(group, *gaps);
                       });
}

void ClusterConnection::readGrid(const Series &series, const TimeColumns &columns, QObject *context,
                                 const std::function<void(const GridPtr &)> &done)
{
    if (series)
        wantPast(*series, columns.begin);
    const ImportedPastPtr past = m_prometheus.pastOf(series);
    m_history.read(series, columns, context, done,
                   past ? [past](const Grid &grid) { return past->fill(grid); }
                        : History::Finish());
}

bool ClusterConnection::isStale(Instant now) const
{
    if (!m_lastAnswered)
        return false;
    const Millis missed = 3 * m_lastAnswered->pace + m_lastAnswered->sweepDuration;
    return m_latest->failure || elapsed(m_lastAnswered->at, now) > std::max<Millis>(missed, 3s);
}

Instant ClusterConnection::now() const
{
    if (!m_receivedAt || !m_latest)
        return Instant::now();
    return m_latest->at + (m_speed == 1 ? elapsed(*m_receivedAt, Instant::now()) : 0ms);
}

std::optional<Millis> ClusterConnection::clusterTimeAt(Millis real) const
{
    if (!m_target.traits().hasOwnClock())
        return real;
    const auto later = m_leads.upper_bound(real);
    if (later == m_leads.begin())
        return std::nullopt;
    return std::min(real + std::prev(later)->second, now().utc);
}

void ClusterConnection::setSpeed(double speed)
{
    m_speed = speed;
    m_receivedAt = Instant::now();
    m_monitor.setSpeed(speed);
    emit updated();
}

void ClusterConnection::acknowledge(const QString &group, Instant seenAt)
{
    m_sweepScope.acknowledged[group] = seenAt.steady;
    m_monitor.setSweepScope(m_sweepScope);
    m_monitor.pollNow();
}

void ClusterConnection::dismiss(const QString &group, const QStringList &topics, bool isDismissed)
{
    for (const QString &topic : topics)
        m_monitor.dismiss(group, topic, isDismissed);
}

void ClusterConnection::setAlarms(const AlarmLevels &alarms)
{
    if (std::exchange(m_alarms, alarms) == alarms)
        return;
    m_monitor.setAlarms(alarms);
    if (m_speed == 0) // A paused drill has no next poll.
        pollNow();
}

void ClusterConnection::setFocus(const QString &group)
{
    m_sweepScope.focus = group;
    m_monitor.setSweepScope(m_sweepScope);
}

void ClusterConnection::setShowsBrokers(bool showsBrokers)
{
    if (std::exchange(m_sweepScope.showsBrokers, showsBrokers) == showsBrokers)
        return;
    m_monitor.setSweepScope(m_sweepScope);
    if (showsBrokers)
        m_monitor.pollNow();
}

void ClusterConnection::addGroup(const QString &group)
{
    m_sweepScope.named.insert(group);
    m_monitor.setSweepScope(m_sweepScope);
    m_monitor.pollNow();
}

void ClusterConnection::removeGroup(const QString &group)
{
    m_sweepScope.named.erase(group);
    m_monitor.setSweepScope(m_sweepScope);
    m_monitor.pollNow();
}

} // namespace lagwarden
