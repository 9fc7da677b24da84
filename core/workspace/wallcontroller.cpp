// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/workspace/wallcontroller.h"

#include "core/workspace/alarmfeed.h"
#include "core/workspace/incidentfeed.h"

namespace lagwarden {
namespace {

WallCluster wallClusterOf(const ClusterConnection &connection)
{
    WallCluster cluster{.target = connection.target(),
                        .assessment = connection.lastAnswered(),
                        .now = connection.now(),
                        .failure =
                            connection.latest() ? connection.latest()->failure : std::nullopt,
                        .isPaused = connection.speed() == 0};
    if (connection.isStale(cluster.now))
        cluster.staleFor = elapsed(cluster.assessment->at, cluster.now);
    return cluster;
}

bool isTroubled(const WallGroup &entry)
{
    return entry.severity <= Severity::Warning;
}

} // namespace

WallController::WallController(ConnectionList &connections, Clock clock)
    : m_connections(connections)
    , m_clock(std::move(clock))
{
    connect(&connections, &ConnectionList::changed, this, &WallController::update);
}

void WallController::update()
{
    survey();
    choose();
    if (m_subject)
        gather(*m_connections.all().at(m_scene.cluster));
    emit changed();
}

void WallController::survey()
{
    WallScene &scene = m_scene;
    scene.clusters.clear();
    scene.others.clear();
    scene.shown.reset();
    scene.unacknowledged = 0;
    scene.worstUnacknowledged = AlarmLevel::None;
    const std::vector<Failure> &problems = m_connections.alarms().problems();
    scene.alarmsProblem = problems.empty() ? std::nullopt : std::optional(problems.front());
    const std::vector<Failure> ofTeam = m_connections.teamService().status().problems();
    scene.teamProblem = ofTeam.empty() ? std::nullopt : std::optional(ofTeam.front());
    for (const auto &connection : m_connections.all()) {
        WallCluster &cluster = scene.clusters.emplace_back(wallClusterOf(*connection));
        std::map<QString, Alarm> alarms;
        for (const Alarm &alarm : m_connections.alarmsOn(*connection)) {
            if (alarm.stands())
                alarms[alarm.group] = alarm;
            if (alarm.wantsAttention()) {
                ++scene.unacknowledged;
                scene.worstUnacknowledged = std::max(scene.worstUnacknowledged, alarm.level());
            }
        }
        if (!cluster.assessment)
            continue;
        const AlarmPlace place = alarmPlaceOf(cluster.target);
        for (const GroupLag &group : cluster.assessment->groups) {
            WallGroup entry{scene.clusters.size() - 1, &group, {}, group.severity()};
            if (const auto alarm = alarms.find(group.name); alarm != alarms.end())
                entry.alarm = alarm->second;
            if (m_connections.alarms().isMuted(place, group.name)
                && m_pinned != WallSubject{place, group.name}) {
                ++cluster.muted;
                continue;
            }
            cluster.troubled += isTroubled(entry) ? 1 : 0;
            cluster.unknown += entry.severity == Severity::Unknown ? 1 : 0;
            cluster.measuring +=
                entry.severity == Severity::Normal && group.condition == Condition::Measuring ? 1
                                                                                              : 0;
            scene.others.push_back(std::move(entry));
        }
    }
    // Within one rank, each cluster's own order stands.
    std::ranges::stable_sort(scene.others, {},
                             [](const WallGroup &entry) { return rankOf(*entry.group); });
}

std::vector<WallSubject> WallController::rota() const
{
    std::vector<WallSubject> subjects;
    const auto add = [&](size_t cluster, const Series &group) {
        const WallSubject subject{alarmPlaceOf(m_scene.clusters[cluster].target), group};
        if (std::ranges::count(subjects, subject) == 0)
            subjects.push_back(subject);
    };
    // A silent cluster has one turn, for its worst group as last seen.
    std::set<size_t> served;
    for (const WallGroup &entry : m_scene.others) {
        const bool isFirst = isTroubled(entry) && served.insert(entry.cluster).second;
        if (isFirst
            || (isTroubled(entry) && m_scene.clusters[entry.cluster].isLive()
                && subjects.size() < maxInTurn))
            add(entry.cluster, entry.group->name);
    }
    for (size_t index = 0; index < m_scene.clusters.size(); ++index) {
        const WallCluster &cluster = m_scene.clusters[index];
        if (!served.contains(index) && (cluster.staleFor || cluster.failure))
            add(index, std::nullopt);
        // An incident stays on the wall until it is resolved.
        for (const IncidentPtr &incident : m_connections.incidentService().incidents()) {
            if (!incident->isOpen() || !cluster.isLive()
                || !isOn(*incident, *m_connections.all()[index]))
                continue;
            const bool hasTurn = std::ranges::any_of(subjects, [&](const WallSubject &subject) {
                return subject.place == alarmPlaceOf(cluster.target) && subject.group
                       && incident->groups.contains(*subject.group);
            });
            if (!hasTurn && cluster.assessment->find(incident->groups.value(0)))
                add(index, incident->groups.value(0));
        }
    }
    const bool isCalm = subjects.empty();
    for (size_t index = 0; isCalm && index < m_scene.clusters.size(); ++index)
        add(index, std::nullopt);
    return subjects;
}

void WallController::choose()
{
    const auto clusterOf = [this](const WallSubject &subject) {
        return size_t(std::ranges::find(
                          m_scene.clusters, subject.place,
                          [](const WallCluster &cluster) { return alarmPlaceOf(cluster.target); })
                      - m_scene.clusters.begin());
    };
    const auto entryOf = [&](const WallSubject &subject) {
        return std::ranges::find_if(
            m_scene.others, [&, cluster = clusterOf(subject)](const WallGroup &entry) {
                return entry.cluster == cluster && entry.group->name == subject.group;
            });
    };
    const Millis now = m_clock().steady;
    const std::vector<WallSubject> before = std::exchange(m_rota, rota());
    // A pinned group that is gone gives way until it is back.
    m_scene.isPinned = m_pinned && clusterOf(*m_pinned) < m_scene.clusters.size()
                       && (!m_pinned->group || entryOf(*m_pinned) != m_scene.others.end());

    std::optional<WallSubject> subject = m_subject;
    const auto place = std::ranges::find(m_rota, m_subject);
    if (m_scene.isPinned)
        subject = m_pinned;
    else if (m_rota.empty())
        subject.reset();
    else if (place == m_rota.end() || std::ranges::count(before, m_rota.front()) == 0)
        subject = m_rota.front(); // New trouble that is the worst does not wait its turn.
    else if (now - m_shownSince >= turnLength)
        subject = place + 1 == m_rota.end() ? m_rota.front() : place[1];

    turnTo(subject);
    if (!subject)
        return;
    m_scene.cluster = clusterOf(*subject);
    m_scene.turns = m_scene.isPinned ? 0 : int(m_rota.size());
    m_scene.turn = int(std::ranges::find(m_rota, *subject) - m_rota.begin()) + 1;
    if (const auto entry = entryOf(*subject); entry != m_scene.others.end()) {
        m_scene.shown = *entry;
        m_scene.others.erase(entry);
    }
}

void WallController::turnTo(const std::optional<WallSubject> &subject)
{
    if (std::exchange(m_subject, subject) == subject)
        return;
    m_shownSince = m_clock().steady;
    ++m_generation;
    m_reading = nullptr;
    // One group's plots must never stand under another's name.
    m_scene.grid = std::make_shared<const Grid>();
    m_subjectEvents.clear();
    m_scene.events.clear();
}

void WallController::gather(ClusterConnection &connection)
{
    const Series &group = m_subject->group;
    IncidentPtr incident;
    for (const IncidentPtr &open : m_connections.incidentService().incidents()) {
        if (open->isOpen() && isOn(*open, connection)
            && (!incident
                || (group && open->groups.contains(*group) && !incident->groups.contains(*group))))
            incident = open;
    }
    if (std::exchange(m_scene.incident, incident) != incident)
        gatherEvents();
    m_scene.checklistState =
        incident ? steerLive(*incident, m_connections.incidentService().team().get(), connection)
                 : ChecklistState();
    if (connection.lastAnswered() && !m_reading)
        readPlots(connection);
}

void WallController::readPlots(ClusterConnection &connection)
{

    const WallCluster &cluster = m_scene.clusters.at(m_scene.cluster);
    const Millis to = cluster.staleFor ? cluster.now.utc : cluster.assessment->at.utc;
    m_reading = &connection;
    connection.history().readEvents(m_subject->group.value_or(QString()), this,
                                    [this, generation = m_generation](const Events &events) {
                                        if (generation != m_generation)
                                            return;
                                        if (std::exchange(m_subjectEvents, events) != events
                                            || m_scene.events.empty())
                                            gatherEvents();
                                        emit changed();
                                    });
    const std::optional<Millis> first = m_scene.grid->firstSample;
    // Until it is known how much history there is, all of the range is read.
    const auto spanFor = [to](std::optional<Millis> since) {
        return since ? std::clamp<Millis>(to - *since, 5min, 45min) : 45min;
    };

    const Millis span = spanFor(first);
    connection.readGrid(m_subject->group, TimeColumns::covering(to - span, to, 360), this,
                        [this, generation = m_generation, to, spanFor](const GridPtr &grid) {
                            if (generation != m_generation)
                                return;
                            m_reading = nullptr;
                            m_scene.grid = grid;
                            // Another window may be the one that records, a little behind.
                            const bool isBehind = grid->lastSample && to - *grid->lastSample < 5s;
                            m_scene.plotTo = isBehind ? std::min(to, *grid->lastSample) : to;
                            m_scene.plotFrom = std::max(
                                grid->columns.begin, m_scene.plotTo - spanFor(grid->firstSample));
                            emit changed();
                        });
}

void WallController::gatherEvents()
{
    constexpr size_t max = 6;
    const bool isIncidents =
        m_scene.incident
        && (!m_subject->group || m_scene.incident->groups.contains(*m_subject->group));
    TimelineEntries entries = timelineOf(isIncidents ? m_scene.incident->journal : m_subjectEvents);
    std::ranges::reverse(entries);

    entries.resize(std::min(entries.size(), max));
    m_scene.events = std::move(entries);
}

void WallController::pin(const std::optional<WallSubject> &subject)
{
    m_pinned = subject;
    update();
}

void WallController::togglePin()
{
    pin(m_pinned ? std::nullopt : m_subject);
}

void WallController::step(int by)
{
    m_pinned.reset();
    if (m_rota.empty())
        return;
    const auto count = std::ssize(m_rota);
    const auto place = std::ranges::find(m_rota, m_subject) - m_rota.begin();
    turnTo(m_rota.at(size_t((place + by + count) % count)));
    update();
}

} // namespace lagwarden
