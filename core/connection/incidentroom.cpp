// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/connection/incidentroom.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/connection/incidentfeed.h"
#include "core/incident/statusupdate.h"

#include <algorithm>
#include <ranges>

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

IncidentRoom::IncidentRoom(ConnectionList &connections, QObject *parent)
    : QObject(parent)
    , m_connections(connections)
{
    connect(&connections.desk(), &IncidentDesk::changed, this, &IncidentRoom::update);
}

void IncidentRoom::follow(const Series &group)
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

std::vector<IncidentPtr> IncidentRoom::openIncidents() const
{
    std::vector<IncidentPtr> open;
    for (const IncidentPtr &incident : m_connections.desk().incidents()) {
        if (m_connection && incident->isOpen() && isOn(*incident, *m_connection))
            open.insert(incident->id == m_wantedId ? open.begin() : open.end(), incident);
    }
    return open;
}

void IncidentRoom::show(const QString &id)
{
    m_wantedId = id;
    update();
}

void IncidentRoom::chooseIncident()
{
    IncidentPtr wanted = m_connections.desk().find(m_wantedId);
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

void IncidentRoom::update()
{
    const QString before = m_incident ? m_incident->id : QString();
    chooseIncident();
    m_course = m_incident ? steerLive(*m_incident, m_connections.desk().team().get(), *m_connection)
                          : Course();
    gatherMarks();
    checkRelease();
    emit changed();
    if (m_incident && m_incident->id != before)
        emit incidentAppeared();
}

void IncidentRoom::gatherMarks()
{
    Events events = m_groupEvents;
    if (m_connection && m_group)
        std::ranges::move(changesOf(*m_connection, {*m_group}), std::back_inserter(events));
    for (const IncidentPtr &incident : m_connections.desk().incidents()) {
        if (!m_connection || !isOn(*incident, *m_connection)
            || (m_group && !incident->groups.contains(*m_group))
            || (incident != m_incident && incident->end.value_or(now()) < now() - 7 * 24h))
            continue;
        std::ranges::copy_if(incident->journal, std::back_inserter(events), [](const Event &event) {
            const std::array elsewhere{events::findings, events::members, events::gap,
                                       events::deploy,   events::change,  events::field,
                                       events::alarm};
            return std::ranges::count(elsewhere, event.code) == 0;
        });
    }
    if (std::exchange(m_markEvents, events) != events)
        m_marks = timelineOf(events);
}

void IncidentRoom::chooseDeploy(const TimelineEntry &deploy)
{
    m_chosenDeploy = deploy;
    update();
}

void IncidentRoom::checkRelease()
{
    std::optional<TimelineEntry> deploy;
    for (const TimelineEntry &entry : timeline()) {
        if (entry.kind == TimelineEntry::Deploy && (!deploy || deploy != m_chosenDeploy))
            deploy = entry;
    }
    if (m_release && m_release->deploy != deploy)
        m_release.reset();
    const bool isDue =
        !m_release || (!m_release->report.isFinal && now() - m_releaseCheckedAt >= 5s);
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
    feedFromHistory(m_connection->history(), check, deploy->group, check->from(), this,
                    [this, check, deploy, asked = m_connection, at = now()] {
                        m_isCheckingRelease = false;
                        if (asked == m_connection)
                            m_release = {*deploy, check->report(at)};
                        update();
                    });
}

Millis IncidentRoom::now() const
{
    return m_connection ? m_connection->now().utc : Instant::now().utc;
}

QString IncidentRoom::status() const
{
    return m_incident ? statusUpdate(*m_incident, m_course, m_connection->lastAnswered().get(),
                                     !freshAssessment(*m_connection), now())
                      : QString();
}

IncidentDetails IncidentRoom::proposal() const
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

std::optional<Millis> IncidentRoom::troubleSince() const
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
    }
    return since;
}

QString IncidentRoom::cautionOnResolving() const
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

QStringList IncidentRoom::leftovers() const
{
    QStringList lines;
    if (!m_incident)
        return lines;
    for (const InForce &change : inForceOn(*m_connection, m_incident->groups))
        lines << change.text;
    if (const qint64 owed = recordsOwed(*m_connection, m_incident->groups); owed > 0)
        lines << countOf(owed, Tr::tr("1 quarantined record is owed"),
                         Tr::tr("%1 quarantined records are owed"));
    if (const std::optional<Failure> &problem = m_connection->remedies().problem())
        lines << problem->what;
    return lines;
}

void IncidentRoom::declare(const IncidentDetails &details, const IncidentPlace &place)
{
    m_wantedId = m_connections.desk().declare(details, place, now());
}

void IncidentRoom::revise(const QString &id, const IncidentDetails &before,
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
    m_connections.desk().add(id, entries);
}

void IncidentRoom::enter(Event event)
{
    event.at = now();
    event.who = operatorName();
    if (m_incident)
        m_connections.desk().add(m_incident->id, Events{event});
}

void IncidentRoom::markDeploy(const Event &deploy)
{
    m_chosenDeploy.reset();
    if (!m_connection)
        return;
    markEvents(*m_connection, m_connections.desk(), {deploy});
    m_release.reset();
    m_isReadingEvents = false;
    follow(m_group);
}

} // namespace lagwarden
