// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/alarmfeed.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/workspace/incidentfeed.h"

namespace lagwarden {

AlarmFeed::AlarmFeed(ClusterConnection &connection, AlarmService &alarms,
                     IncidentService &incidents)
    : QObject(&connection)
    , m_connection(connection)
    , m_alarms(alarms)
    , m_incidents(incidents)
    , m_place(alarmPlaceOf(connection.target()))
{
    alarms.open(m_place);
    connect(&connection, &ClusterConnection::polled, this, &AlarmFeed::judge);
    connect(&incidents, &IncidentService::changed, this, [this] {
        for (const AssessmentPtr &assessment : std::exchange(m_early, {}))
            judge(assessment);
    });
    connect(&alarms, &AlarmService::happened, this,
            [this](const AlarmPlace &place, const std::vector<AlarmChange> &news) {
                Events events;
                for (const AlarmChange &change : news)
                    events.push_back(eventOf(change));
                if (place == m_place)
                    markEvents(m_connection, m_incidents, events);
            });
    connect(&alarms, &AlarmService::changed, this,
            [this] { m_connection.setAlarms(levelsOf(m_alarms.alarms(m_place))); });
    connect(&connection, &ClusterConnection::closing, this, [this] {
        m_alarms.close(m_place);
        delete this;
    });
    connect(&m_timer, &QTimer::timeout, this, &AlarmFeed::tick);
    m_timer.start(1s);
    tick();
}

void AlarmFeed::judge(const AssessmentPtr &assessment)
{
    const int maxWaiting = assessment->maxWaiting();
    // Without its runbook a group has no SLA, and an alarm on that would clear.
    if (!m_incidents.hasReadTeam() && std::ssize(m_early) < maxWaiting)
        m_early.push_back(assessment);
    else if (m_place.traits.hasOwnClock() || m_alarms.pollsWaiting(m_place) < maxWaiting)
        m_alarms.judge(m_place, assessment, m_incidents.team());
}

void AlarmFeed::tick()
{
    if (m_alarms.ticksWaiting(m_place) == 0)
        m_alarms.tick(m_place, m_connection.now());
}

AlarmPlace alarmPlaceOf(const Target &target)
{
    return {target.profile.name, target.traits()};
}

QString explainAlarm(const Alarm &alarm, const ClusterConnection &connection, const TeamFiles &team)
{
    if (!alarm.stands())
        return {};
    const AlarmPlace place = alarmPlaceOf(connection.target());
    const AssessmentPtr &latest = connection.latest();
    const Millis now = connection.now().utc;
    return messageOf({AlarmChange::Raised, alarm, now}, place,
                     latest && latest->isCurrent(now) ? latest->find(alarm.group) : nullptr,
                     team.runbookFor(place.name, alarm.group),
                     latest ? latest->failure : std::nullopt)
        .text(u"text");
}

std::optional<IncidentDetails> incidentFor(const Alarm &alarm, const ClusterConnection &connection)
{
    const AssessmentPtr &cluster = connection.lastAnswered();
    if (!alarm.stands() || !cluster || (alarm.group.isEmpty() && cluster->groups.empty()))
        return std::nullopt;
    const GroupLag *group = cluster->find(alarm.group);
    const Millis now = connection.now().utc;
    return IncidentDetails{
        .title = Tr::tr("%1: %2").arg(
            shortened(alarm.group.isEmpty() ? connection.target().profile.name : alarm.group, 60),
            group && group->trouble() ? wordFor(*group).toLower() : wordFor(alarm.cause())),
        .severity = IncidentDetails::severities + 1 - int(alarm.level()),
        .commander = operatorName(),
        .groups = {alarm.group.isEmpty() ? cluster->groups.front().name : alarm.group},
        .start = std::clamp<Millis>(alarm.since, now - 24h, now)};
}

} // namespace lagwarden
