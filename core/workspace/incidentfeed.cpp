// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/incidentfeed.h"

#include "core/incident/changes.h"
#include "core/incident/teamincidents.h"

#include <algorithm>

namespace lagwarden {

IncidentFeed::IncidentFeed(ClusterConnection &connection, IncidentService &incidentService,
                           TeamService &teamService)
    : QObject(&connection)
    , m_connection(connection)
    , m_incidentService(incidentService)
    , m_teamService(teamService)
{
    connect(&connection, &ClusterConnection::updated, this, &IncidentFeed::feed);
    connect(&incidentService, &IncidentService::changed, this, &IncidentFeed::feed);
    connect(&connection, &ClusterConnection::pastRebuilt, this, &IncidentFeed::offerAgain);
    connect(&connection, &ClusterConnection::closing, this, [this] { delete this; });
}

void IncidentFeed::followDeploys(const QString &clusterId)
{
    m_teamService.follow(deployRecordKind, Instant::now().utc - 7 * 24h, this,
                         [this, clusterId](const TeamRecords &records) {
                             for (const TeamRecord &record : records) {
                                 if (const std::optional<Event> deploy =
                                         deployIn(record, clusterId))
                                     m_connection.history().add(*deploy);
                             }
                         });
}

void IncidentFeed::offerAgain(const QString &group)
{
    for (auto &[id, progress] : m_progress)
        progress.isOutdated |= progress.wantsPast && progress.details.groups.contains(group);
}

void IncidentFeed::feed()
{
    if (!m_connection.lastAnswered())
        return;
    const Millis now = m_connection.lastAnswered()->at.utc;
    if (!m_hasFed && m_connection.target().traits().outlivesProgram())
        followDeploys(m_connection.lastAnswered()->clusterId);
    const bool startsWithStagedPast =
        !std::exchange(m_hasFed, true) && !m_connection.target().traits().outlivesProgram();
    for (const IncidentPtr &incident : m_incidentService.incidents()) {
        if (!isOn(*incident, m_connection))
            continue;
        const auto [entry, isNew] = m_progress.try_emplace(incident->id);
        Progress &progress = entry->second;
        const IncidentDetails before = std::exchange(progress.details, *incident);
        const bool hasNewFile =
            std::exchange(progress.filesLost, incident->filesLost) != incident->filesLost;
        if (startsWithStagedPast)
            progress.earliest = now;
        // One that ended lately may have been left before its last samples were copied.
        if (isNew && incident->end && (startsWithStagedPast || now - *incident->end > 7 * 24h)) {
            progress.copiedTo = *incident->end;
        } else if (hasNewFile || before.start != incident->start
                   || before.groups != incident->groups) {
            progress.copiedTo = std::max(progress.earliest, incident->start - Incident::leadIn);
            progress.hasState = false;
            progress.team.reset();
            progress.wantsPast = !isNew || incident->isOpen();
        }
        for (const QString &group : progress.wantsPast ? incident->groups : QStringList())
            m_connection.wantPast(group, incident->start - Incident::leadIn);
        if (progress.isBusy)
            continue;
        if (std::exchange(progress.isOutdated, false)) {
            progress.copiedTo = incident->start - Incident::leadIn;
            progress.hasState = false;
        }
        if (incident->isOpen())
            feedOpen(*incident, progress);
        if (progress.copiedTo < incident->end.value_or(Millis::max()))
            copyHistory(*incident, progress);
    }
}

void IncidentFeed::feedOpen(const Incident &incident, Progress &progress)
{
    for (const QString &group : incident.groups) {
        if (!m_connection.lastAnswered()->find(group) && !m_connection.isAdded(group))
            m_connection.addGroup(group);
    }
    for (const QString &group : incident.groups)
        m_connection.prometheus().keepReading(
            group, m_incidentService.team()->runbookFor(incident.place.cluster, group));
    if (std::exchange(progress.team, m_incidentService.team()) != m_incidentService.team())
        m_incidentService.add(incident.id,
                              m_incidentService.teamNews(incident, m_connection.now().utc));
}

void IncidentFeed::copyHistory(const Incident &incident, Progress &progress)
{
    progress.isBusy = true;
    m_connection.history().readExcerpt(
        {incident.groups, progress.copiedTo, incident.end.value_or(Millis::max()),
         !progress.hasState},
        this, [this, id = incident.id, details = progress.details](const Excerpt &excerpt) {
            store(id, details, excerpt);
        });
}

void IncidentFeed::store(const QString &id, const IncidentDetails &details, Excerpt excerpt)
{
    const IncidentPtr incident = m_incidentService.find(id);
    for (Event &event : excerpt.events)
        event.at = std::max(event.at, m_progress.at(id).earliest);
    if (incident) {
        std::ranges::move(unknownChanges(*incident), std::back_inserter(excerpt.events));
        const Assessment *fresh = freshAssessment(m_connection);
        if (incident->isOpen() && fresh && !excerpt.samples.empty())
            std::ranges::move(
                evidenceNews(steerLive(*incident, m_incidentService.team().get(), m_connection),
                             m_connection.now().utc),
                std::back_inserter(excerpt.events));
    }
    const auto finish = [this, id, details, upTo = excerpt.upTo,
                         isWhole = excerpt.isWhole](bool isSaved) {
        Progress &progress = m_progress.at(id);
        progress.isBusy = false;
        if (!isSaved)
            return; // The next poll tries again.
        if (progress.details.start == details.start && progress.details.groups == details.groups) {
            progress.copiedTo = upTo;
            progress.hasState = true;
        }
        if (!isWhole || progress.details != details)
            feed();
    };
    if (!incident || (excerpt.samples.empty() && excerpt.events.empty()))
        finish(bool(incident));
    else
        m_incidentService.add(id, excerpt, this, finish);
}

Events IncidentFeed::unknownChanges(const Incident &incident) const
{
    Events changes = changesOf(m_connection, incident.groups);
    std::erase_if(changes, [&incident](const Event &change) {
        return change.at < incident.start - Incident::leadIn
               || change.at > incident.end.value_or(change.at)
               || std::ranges::any_of(incident.journal, [&change](const Event &known) {
                      return known.code == change.code && known.values == change.values;
                  });
    });
    return changes;
}

IncidentPlace placeOf(const Target &target, const QString &clusterId)
{
    return {target.profile.name, clusterId, target.traits()};
}

bool isOn(const Incident &incident, const ClusterConnection &connection)
{
    const AssessmentPtr &answered = connection.lastAnswered();
    return !incident.isRecording() && incident.place.traits == connection.target().traits()
           && (answered && !answered->clusterId.isEmpty()
                   ? incident.place.clusterId == answered->clusterId
                   : incident.place.cluster == connection.target().profile.name);
}

const Assessment *freshAssessment(const ClusterConnection &connection)
{
    return connection.isStale(connection.now()) ? nullptr : connection.lastAnswered().get();
}

Events changesOf(const ClusterConnection &connection, const QStringList &groups)
{
    Events changes;
    for (const AuditEntry &entry : connection.changeService().entries()) {
        const QStringList concerned =
            connection.changeService().isHere(entry) ? entry.groups() : QStringList();
        const auto group = std::ranges::find_first_of(groups, concerned);
        if (group == groups.end())
            continue;
        for (Event &event : changeEvents(entry, *group)) {
            if (const std::optional<Millis> at = connection.clusterTimeAt(event.at)) {
                event.at = *at;
                changes.push_back(std::move(event));
            }
        }
    }
    return changes;
}

std::vector<InForce> inForceOn(const ClusterConnection &connection, const QStringList &groups)
{
    std::vector<InForce> found = connection.changeService().inForce();
    std::erase_if(found, [&groups](const InForce &change) {
        return std::ranges::find_first_of(groups, change.entry.groups()) == groups.end();
    });
    return found;
}

qint64 recordsOwed(const ClusterConnection &connection, const QStringList &groups)
{
    return std::ranges::count_if(connection.changeService().quarantined(),
                                 [&groups](const Quarantined &entry) {
                                     return entry.isOwed() && groups.contains(entry.group);
                                 });
}

ChecklistState steerLive(const Incident &incident, const TeamFiles *team,
                         const ClusterConnection &connection)
{
    std::map<QString, Leftovers> leftovers;
    for (const QString &group :
         connection.changeService().problem() ? QStringList() : incident.groups)
        leftovers[group] = {recordsOwed(connection, {group}),
                            std::ssize(inForceOn(connection, {group}))};
    return steer(incident, team, freshAssessment(connection),
                 connection.prometheus().readings(incident.groups), leftovers);
}

void markEvents(ClusterConnection &connection, IncidentService &incidentService,
                const Events &events)
{
    for (const Event &event : events)
        connection.history().add(event);
    for (const IncidentPtr &incident : incidentService.incidents()) {
        if (!isOn(*incident, connection))
            continue;

        Events its;
        std::ranges::copy_if(events, std::back_inserter(its), [&](const Event &event) {
            // A drill's staged past is not that of an incident from an earlier run.
            const bool isStaged = connection.target().traits().hasOwnClock()
                                  && event.code != events::deploy
                                  && event.at < connection.openedAt();
            return !isStaged && (event.group.isEmpty() || incident->groups.contains(event.group))
                   && event.at >= incident->start - Incident::leadIn
                   && event.at <= incident->end.value_or(event.at);
        });
        incidentService.add(incident->id, its);
    }
}

} // namespace lagwarden
