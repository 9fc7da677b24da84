// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/incidentsession.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/incident/statusupdate.h"
#include "core/incident/teamincidents.h"
#include "core/remedy/session/auditviews.h"
#include "core/workspace/incidentfeed.h"

#include <algorithm>
#include <ranges>

#include <QJsonArray>

namespace lagwarden {
namespace {

using CheckPtr = std::shared_ptr<ReleaseCheck>;

void feedFromHistory(History &history, const CheckPtr &check, const QString &group, Millis from,
                     QObject *context, const std::function<void()> &done)
{
    history.readExcerpt({{group}, from, check->to()}, context,
                        [=, source = QPointer(&history)](const Excerpt &excerpt) {
                            for (const Sample &sample : excerpt.samples)
                                check->add(sample);
                            if (excerpt.isWhole || !source)
                                done();
                            else
                                feedFromHistory(*source, check, group, excerpt.upTo, context, done);
                        });
}

} // namespace

IncidentSession::IncidentSession(ConnectionList &connections, QObject *parent)
    : QObject(parent)
    , m_connections(connections)
{
    connect(&connections.incidentService(), &IncidentService::changed, this,
            &IncidentSession::update);
    connect(&connections.teamService(), &TeamService::statusChanged, this,
            &IncidentSession::update);
}

void IncidentSession::follow(const Series &group)
{
    ClusterConnection *connection = m_connections.current();
    if (std::exchange(m_connection, connection) != connection || group != m_group) {
        m_groupEvents.clear();
        m_isReadingEvents = false;
        m_isCheckingRelease = false;
        // The checklist follows to a group that only another incident has.
        const std::vector<IncidentPtr> open = openIncidents();
        const auto its = std::ranges::find_if(open, [&group](const IncidentPtr &incident) {
            return group && incident->groups.contains(*group);
        });
        if (its != open.end() && m_incident && m_incident->isOpen())
            m_wantedId = (*its)->id;
    }
    m_group = group;
    if (connection && group && !std::exchange(m_isReadingEvents, true)) {
        connection->history().readEvents(*group, this,
                                         [this, asked = m_connection, group](const Events &events) {
                                             if (asked != m_connection || group != m_group)
                                                 return;
                                             m_isReadingEvents = false;
                                             if (std::exchange(m_groupEvents, events) != events)
                                                 update();
                                         });
    }
    update();
}

std::vector<IncidentPtr> IncidentSession::openIncidents() const
{
    std::vector<IncidentPtr> open;
    for (const IncidentPtr &incident : m_connections.incidentService().incidents()) {
        if (m_connection && incident->isOpen() && isOn(*incident, *m_connection))
            open.insert(incident->id == m_wantedId ? open.begin() : open.end(), incident);
    }
    return open;
}

void IncidentSession::show(const QString &id)
{
    m_wantedId = id;
    update();
}

void IncidentSession::chooseIncident()
{
    IncidentPtr wanted = m_connections.incidentService().find(m_wantedId);
    // One that has just been declared is still on its way.
    const bool isAwaited = !wanted && !m_wantedId.isEmpty();
    if (!wanted || !m_connection || !isOn(*wanted, *m_connection)) {
        const std::vector<IncidentPtr> open = openIncidents();
        wanted = open.empty() ? nullptr : open.front();
    }
    if (wanted && !isAwaited)
        m_wantedId = wanted->id;
    const IncidentPtr before = std::exchange(m_incident, wanted);
    if (wanted != before)
        m_timeline = wanted ? timelineOf(wanted->journal) : TimelineEntries();
}

void IncidentSession::update()
{
    const QString before = m_incident ? m_incident->id : QString();
    chooseIncident();
    m_checklistState =
        m_incident
            ? steerLive(*m_incident, m_connections.incidentService().team().get(), *m_connection)
            : ChecklistState();
    gatherMarks();
    checkRelease();
    emit changed();
    if (m_incident && m_incident->id != before)
        emit incidentAppeared();
}

void IncidentSession::gatherMarks()
{
    Events events = m_groupEvents;
    if (m_connection && m_group)
        std::ranges::move(changesOf(*m_connection, {*m_group}), std::back_inserter(events));
    for (const IncidentPtr &incident : m_connections.incidentService().incidents()) {
        if (!m_connection || !isOn(*incident, *m_connection)
            || (m_group && !incident->groups.contains(*m_group))
            || (incident != m_incident && incident->end.value_or(now()) < now() - 7 * 24h))
            continue;
        std::ranges::copy_if(incident->journal, std::back_inserter(events), [](const Event &event) {
            const std::array elsewhere{events::findings, events::members, events::gap,
                                       events::deploy,   events::change,  events::field,
                                       events::alarm,    events::topic,   events::rebuilt};
            return std::ranges::count(elsewhere, event.code) == 0;
        });
    }
    if (std::exchange(m_markEvents, events) != events)
        m_marks = timelineOf(events);
}

void IncidentSession::chooseDeploy(const TimelineEntry &deploy)
{
    m_chosenDeploy = deploy;
    update();
}

void IncidentSession::checkRelease()
{
    std::optional<TimelineEntry> deploy;
    for (const TimelineEntry &entry : timeline()) {
        if (entry.kind == TimelineEntry::Deploy && (!deploy || deploy != m_chosenDeploy))
            deploy = entry;
    }
    if (m_release && m_release->deploy != deploy)
        m_release.reset();
    const bool isDue =
        !m_release
        || ((!m_release->report.isFinal || m_release->report.verdict == ReleaseCheck::NoData)
            && now() - m_releaseCheckedAt >= 5s);
    if (!deploy || !m_connection || !m_connection->lastAnswered() || !isDue
        || std::exchange(m_isCheckingRelease, true))
        return;

    std::vector<Millis> times;
    for (const TimelineEntry &entry : timeline()) {
        if (entry.kind == TimelineEntry::Deploy && entry.group == deploy->group)
            times.push_back(entry.at);
    }
    const auto check = std::make_shared<ReleaseCheck>(deploy->at, times);
    m_releaseCheckedAt = now();
    m_connection->wantPast(deploy->group, check->from());
    feedFromHistory(m_connection->history(), check, deploy->group, check->from(), this,
                    [this, check, deploy, asked = m_connection, at = now()] {
                        m_isCheckingRelease = false;
                        if (asked == m_connection)
                            m_release = {*deploy, check->report(at)};
                        update();
                    });
}

Millis IncidentSession::now() const
{
    return m_connection ? m_connection->now().utc : Instant::now().utc;
}

IncidentStanding IncidentSession::standing() const
{
    IncidentStanding standing{.incident = *m_incident,
                              .checklistState = m_checklistState,
                              .latest = m_connection->lastAnswered().get(),
                              .isStale = !freshAssessment(*m_connection),
                              .now = now(),
                              .inForce = leftovers()};
    const ChangeService &changes = m_connection->changeService();
    for (const AuditEntry &entry : changes.entries() | std::views::reverse) {
        if (!changes.isHere(entry)
            || std::ranges::find_first_of(m_incident->groups, entry.groups())
                   == m_incident->groups.end())
            continue;
        const std::optional<Millis> at = m_connection->clusterTimeAt(entry.at);
        if (at && *at >= m_incident->start && *at <= m_incident->end.value_or(*at))
            standing.changes.emplace_back(entry).at = *at;
        if (entry.isUnfinished())
            standing.inForce << unfinishedText(entry);
    }
    for (const Alarm &alarm : m_connections.alarmsOn(*m_connection)) {
        if (alarm.group.isEmpty() || m_incident->groups.contains(alarm.group))
            standing.alarms.push_back(alarm);
    }
    return standing;
}

QString IncidentSession::status() const
{
    return m_incident ? statusUpdate(standing()) : QString();
}

QString IncidentSession::handover() const
{
    return m_incident ? handoverNote(standing(), operatorName()) : QString();
}

QString IncidentSession::sharingText() const
{
    const TeamStatus &team = m_connections.teamService().status();
    if (!m_incident || !team.isOn)
        return {};
    return team.isShared() && m_incident->place.traits.outlivesProgram()
               ? Tr::tr("shared")
               : Tr::tr("not shared").replace(u' ', QChar::Nbsp);
}

IncidentDetails IncidentSession::proposal() const
{
    IncidentDetails details{.commander = operatorName(), .start = now()};
    const AssessmentPtr cluster = m_connection ? m_connection->lastAnswered() : nullptr;
    if (!cluster || cluster->groups.empty())
        return details;
    const GroupLag *group = m_group ? cluster->find(*m_group) : nullptr;
    if (!group)
        group = &cluster->groups.front();
    details.groups = {group->name};
    details.title =
        Tr::tr("%1: %2").arg(printable(group->name).left(120),
                             group->trouble() ? wordFor(*group).toLower() : Tr::tr("backlog"));
    return details;
}

std::optional<Millis> IncidentSession::troubleSince() const
{
    std::optional<Millis> since;
    for (const Event &event : m_groupEvents | std::views::reverse) {
        // What came before a long gap may have been another trouble.
        if (event.code == events::gap && event.at - timeFrom(event.values[u"from"]) > 30min)
            break;
        if (event.code != events::findings)
            continue;
        if (findingsIn(event).empty())
            break;
        since = event.at;
        for (const QJsonValue finding : event.values[u"findings"].toArray())
            since = std::min(*since, Millis(finding[u"since"].toInteger(since->count())));
    }
    return since;
}

QString IncidentSession::cautionOnResolving() const
{
    const Assessment *fresh = m_incident ? freshAssessment(*m_connection) : nullptr;
    if (!fresh)
        return Tr::tr("There is no fresh data to show that it is over.");
    QStringList troubled;
    for (const QString &name : m_incident->groups) {
        if (const GroupLag *group = fresh->find(name);
            group && group->severity() != Severity::Normal)
            troubled << u"%1 (%2)"_s.arg(printable(name), wordFor(*group).toLower());
    }
    return troubled.isEmpty() ? QString() : Tr::tr("Not healthy yet: %1.").arg(listText(troubled));
}

QStringList IncidentSession::leftovers() const
{
    QStringList lines;
    if (!m_incident)
        return lines;
    for (const InForce &change : inForceOn(*m_connection, m_incident->groups))
        lines << change.text;
    if (const qint64 owed = recordsOwed(*m_connection, m_incident->groups); owed > 0)
        lines << Tr::tr("%Ln quarantined records are owed", nullptr, int(owed));
    if (const std::optional<Failure> &problem = m_connection->changeService().problem())
        lines << problem->what;
    return lines;
}

void IncidentSession::declare(const IncidentDetails &details, const IncidentPlace &place)
{
    m_wantedId = m_connections.incidentService().declare(details, place, now());
}

void IncidentSession::revise(const QString &id, const IncidentDetails &before,
                             const IncidentDetails &after)
{
    const QJsonObject old = detailsJson(before);
    QJsonObject values = detailsJson(after);
    for (auto value = old.begin(); value != old.end(); ++value) {
        if (values.value(value.key()) == *value)
            values.remove(value.key());
    }
    Events entries;
    const QJsonValue end = before.end ? QJsonValue(QJsonValue::Undefined) : values.take(u"end");
    if (!values.isEmpty())
        entries.push_back({now(), events::edited, {}, values, operatorName()});
    if (!end.isUndefined())
        entries.push_back({now(), events::resolved, {}, {{u"end"_s, end}}, operatorName()});
    m_connections.incidentService().add(id, entries);
}

void IncidentSession::enter(Event event)
{
    event.at = now();
    event.who = operatorName();
    if (m_incident)
        m_connections.incidentService().add(m_incident->id, Events{event});
}

void IncidentSession::markDeploy(const Event &deploy)
{
    m_chosenDeploy.reset();
    if (!m_connection)
        return;
    markEvents(*m_connection, m_connections.incidentService(), {deploy});
    if (m_connection->lastAnswered() && m_connection->target().traits().outlivesProgram())
        m_connections.teamService().add(
            deployRecord(deploy, m_connection->lastAnswered()->clusterId));
    m_release.reset();
    m_isReadingEvents = false;
    follow(m_group);
}

} // namespace lagwarden
