// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/teamincidents.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <ranges>

namespace lagwarden {

using namespace Qt::StringLiterals;

namespace {

const QString incidentRecordKind = u"incident"_s;
/// A computer that joins gets the newest incidents first, and stays free for its operator.
constexpr int newFilesAtOnce = 5;

/// The id becomes the name of a file.
bool isIncidentId(const QString &id)
{
    static const QRegularExpression pattern(uR"(\A[0-9]{8}-[0-9]{6}Z-[0-9a-f]{8}\z)"_s);
    return pattern.match(id).hasMatch();
}

/// Each computer keeps these up to its own files and language, so only the first are shared.
bool isFromTeamFiles(const Event &event)
{
    return event.code == events::checklist || event.code == events::runbook;
}

TeamRecord recordOfEvent(const QString &id, const Event &event)
{
    return {incidentRecordKind,
            id,
            event.at,
            {{u"code"_s, event.code},
             {u"group"_s, event.group},
             {u"values"_s, event.values},
             {u"who"_s, event.who},
             {u"order"_s, qint64(event.order.count())}}};
}

std::optional<Event> sharedEventIn(const TeamRecord &record)
{
    const QJsonObject &body = record.body;
    Event event{record.at, body[u"code"].toString(), body[u"group"].toString(),
                body[u"values"].toObject(), body[u"who"].toString()};
    event.values.remove(u"order");
    if (needsOrder(event))
        event.order = std::max(1ms, teamTime(body[u"order"]));
    const bool isSound =
        (needsOrder(event) || isFromTeamFiles(event) || event.code == events::deploy)
        && event.values.value(u"groups").toArray().size() <= IncidentDetails::maxGroups
        && event.values.value(u"drill").toString().isEmpty();
    return isSound && isIncidentId(record.subject) ? std::optional(event) : std::nullopt;
}

bool holdsEvent(const std::multimap<Millis, Event> &events, const Event &event)
{
    const auto [first, last] = events.equal_range(event.at);
    return std::any_of(first, last, [&event](const auto &one) { return one.second == event; });
}

} // namespace

void TeamIncidents::readRecords()
{
    if (std::exchange(m_computer, m_team.computer()) != m_team.computer()) {
        m_cursor = 0;
        m_shared.clear();
        m_withNews.clear();
        m_givenOut.clear();
    }
    for (const TeamRecord &record : m_team.read({incidentRecordKind}, m_cursor)) {
        const std::optional<Event> event = sharedEventIn(record);
        if (event && !holdsEvent(m_shared[record.subject], *event)) {
            m_shared[record.subject].emplace(event->at, *event);
            m_withNews.insert(record.subject);
        }
    }
}

bool TeamIncidents::giveOut(const Incident &incident)
{
    const bool isPast = incident.end && *incident.end < m_team.horizon();
    if (incident.isRecording() || !incident.place.traits.outlivesProgram()
        || !isIncidentId(incident.id) || (isPast && !m_shared.contains(incident.id)))
        return false;
    const SharedEvents &shared = m_shared[incident.id];
    TeamRecords records;
    Millis place{};
    for (Event event : incident.journal) {
        // What was done before incidents were shared comes first, as it was written.
        if (needsOrder(event) && event.order == 0ms)
            event.order = ++place;
        const bool isForTeam = needsOrder(event)
                               || (event.code == events::deploy && !event.who.isEmpty())
                               || (isFromTeamFiles(event) && event.at == incident.declaredAt);
        if (isForTeam && !holdsEvent(shared, event))
            records.push_back(recordOfEvent(incident.id, event));
    }
    if (m_team.add(records))
        return !records.empty();
    m_givenOut.erase(incident.id); // The next exchange tries again.
    return false;
}

/// It gives nothing until the declaration has come, which may be in a file that is slower.
Events TeamIncidents::missingFrom(const QString &id, const Incident *incident) const
{
    SharedEvents known;
    for (const Event &event : incident ? std::span(incident->journal) : std::span<const Event>()) {
        if (event.code != events::findings && event.code != events::members)
            known.emplace(event.at, event);
    }
    Events missing;
    for (const auto &[at, event] : m_shared.at(id)) {
        if (!holdsEvent(known, event))
            missing.push_back(event);
    }
    const bool isDeclared =
        incident || std::ranges::count(missing, QString(events::declared), &Event::code) > 0;
    return isDeclared ? missing : Events();
}

TeamIncidents::Moved TeamIncidents::exchange(const std::vector<IncidentPtr> &incidents,
                                             IncidentStore &store)
{
    if (!m_team.refresh() || !m_team.isOn())
        return {};
    readRecords();
    Moved moved;
    std::map<QString, const Incident *> local;
    for (const IncidentPtr &incident : incidents) {
        local[incident->id] = incident.get();
        if (std::exchange(m_givenOut[incident->id], incident).lock() != incident)
            moved.out = giveOut(*incident) || moved.out;
    }

    int newFiles = 0;
    const std::set<QString> withNews = m_withNews;
    for (const QString &id : withNews | std::views::reverse) {
        const Incident *incident = local.contains(id) ? local.at(id) : nullptr;
        if (!incident && newFiles == newFilesAtOnce)
            continue;
        m_withNews.erase(id);
        if (const Events missing = missingFrom(id, incident); !missing.empty()) {
            store.add(id, missing);
            moved.in = true;
            newFiles += incident ? 0 : 1;
        }
    }
    return moved;
}

TeamRecord deployRecord(const Event &deploy, const QString &clusterId)
{
    return {deployRecordKind,
            deploy.group,
            deploy.at,
            {{u"cluster_id"_s, clusterId}, {u"values"_s, deploy.values}, {u"who"_s, deploy.who}}};
}

std::optional<Event> deployIn(const TeamRecord &record, const QString &clusterId)
{
    if (record.body[u"cluster_id"] != clusterId)
        return std::nullopt;
    return Event{record.at, events::deploy, record.subject, record.body[u"values"].toObject(),
                 record.body[u"who"].toString()};
}

} // namespace lagwarden
