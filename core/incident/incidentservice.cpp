// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/incident/incidentservice.h"

#include "core/base/format.h"
#include "core/base/home.h"
#include "core/base/slowread.h"
#include "core/base/text.h"
#include "core/change/approval.h"
#include "core/incident/teamincidents.h"

#include <QDir>
#include <QRandomGenerator>

#include <algorithm>

namespace lagwarden {
namespace {

QString incidentDirectory()
{
    return dataDirectory() + u"/incidents"_s;
}

/// Leaves out commands and links, which may hold a secret.
QJsonObject shareableFacts(const Runbook &runbook)
{
    QJsonObject facts{{u"business_owner"_s, runbook.businessOwner},
                      {u"technical_owner"_s, runbook.technicalOwner},
                      {u"protected"_s, runbook.isProtected},
                      {u"order_matters"_s, runbook.orderMatters}};
    if (runbook.delaySla)
        facts[u"delay_sla_s"] = toSeconds(*runbook.delaySla);
    return facts;
}

} // namespace

struct IncidentService::Writer
{
    IncidentStore store{incidentDirectory()};
    TeamFilesPtr team = std::make_shared<const TeamFiles>();
    QString teamStamp;
    SlowRead<std::pair<QString, TeamFilesPtr>> teamFiles;
    TeamIncidents shared;
    std::vector<IncidentPtr> incidents;

    std::pair<IncidentStore::View, TeamFilesPtr> look()
    {
        IncidentStore::View view = store.look();
        incidents = view.incidents;
        const auto read = teamFiles.take([known = teamStamp, files = team] {
            const QString stamp = TeamFiles::stamp();
            return std::pair(stamp, stamp == known
                                        ? files
                                        : std::make_shared<const TeamFiles>(TeamFiles::load()));
        });
        if (read)
            std::tie(teamStamp, team) = *read;
        return {std::move(view), team};
    }
};

IncidentService::IncidentService(QObject *parent)
    : QObject(parent)
    , m_writer(new Writer)
    , m_thread(ownerOf(std::unique_ptr<Writer>(m_writer)), u"incidents"_s)
    , m_copier(new QObject, u"incident copies"_s)
{
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_looks == 0)
            refresh();
    });
    m_timer.start(2s);
    refresh();
}

void IncidentService::refresh()
{
    ++m_looks;
    m_thread.ask([writer = m_writer] { return writer->look(); }, this,
                 [this](const std::pair<IncidentStore::View, TeamFilesPtr> &seen) {
                     m_hasReadTeam = true;
                     if (seen.first == m_view && seen.second == m_team)
                         return;
                     std::tie(m_view, m_team) = seen;
                     emit changed();
                 });
    // This comes second, so that a year of the team's records does not hold up a launch.
    m_thread.ask(
        [writer = m_writer] { return writer->shared.exchange(writer->incidents, writer->store); },
        this,
        [this](TeamIncidents::Moved moved) {
            --m_looks;
            if (moved.in)
                refresh();
            if (moved.out)
                emit shared();
        });
}

IncidentPtr IncidentService::find(const QString &id) const
{
    const auto found = std::ranges::find(m_view.incidents, id, &Incident::id);
    return found == m_view.incidents.end() ? nullptr : *found;
}

std::vector<Notice> IncidentService::notices() const
{
    std::vector<Notice> notices;
    notices.reserve(m_view.problems.size() + m_team->problems().size());
    for (const Failure &problem : m_view.problems)
        notices.push_back({Severity::Warning, problem.what, problem.next});
    if (m_view.unsaved > 0 && !notices.empty()) {
        notices.front() = {
            Severity::Critical,
            Tr::tr("%Ln incident entries are not saved yet.", nullptr, int(m_view.unsaved)) + u' '
                + notices.front().what,
            notices.front().next + u' ' + Tr::tr("Keep Lagwarden open: it goes on trying.")};
    }
    for (const Failure &problem : m_team->problems())
        notices.push_back({Severity::Warning, problem.what, problem.next});
    return notices;
}

QString IncidentService::declare(const IncidentDetails &details, const IncidentPlace &place,
                                 Millis at)
{
    const QString id = QFileInfo(newIncidentPath(at)).completeBaseName();
    Events first{declaration(details, place, at, operatorName())};
    Incident incident;
    incident.apply(first.front());
    std::ranges::move(teamNews(incident, at), std::back_inserter(first));
    add(id, first);
    return id;
}

Events IncidentService::teamNews(const Incident &incident, Millis at) const
{
    const QString &cluster = incident.place.cluster;
    Events news;
    // A slip in a file does not take away the checklist that people are working through.
    if (incident.checklist.items.empty() || m_team->isSoundFor(cluster, incident.groups)) {
        const Checklist checklist = m_team->checklistFor(cluster, incident.groups);
        if (checklist != incident.checklist)
            news.push_back({at, events::checklist, {}, checklistJson(checklist)});
    }
    for (const QString &group : incident.groups) {
        const Runbook *runbook = m_team->runbookFor(cluster, group);
        const auto known = incident.runbooks.find(group);
        if (runbook
            && (known == incident.runbooks.end() || known->second != shareableFacts(*runbook)))
            news.push_back({at, events::runbook, group, shareableFacts(*runbook)});
    }
    return news;
}

void IncidentService::add(const QString &id, const Events &events)
{
    if (events.empty())
        return;
    m_thread.post([writer = m_writer, id, events] { writer->store.add(id, events); });
    refresh();
}

void IncidentService::add(const QString &id, const Excerpt &excerpt, QObject *context,
                          const std::function<void(bool)> &done)
{
    m_thread.ask([writer = m_writer, id, excerpt] { return writer->store.add(id, excerpt); },
                 context, done);
    if (!excerpt.events.empty())
        refresh();
}

void IncidentService::copy(const QString &from, const QString &to, QObject *context,
                           const std::function<void(const Result<> &)> &done)
{
    const auto job = [from, to] {
        QDir().mkpath(QFileInfo(to).absolutePath());
        const auto file = IncidentFile::open(from, Database::Access::ReadOnly);
        return file ? (*file)->exportTo(to) : file.failure();
    };
    m_copier.ask(job, context, [this, done](const Result<> &copied) {
        done(copied);
        refresh();
    });
}

QString newIncidentPath(Millis at)
{
    const QString random = u"%1"_s.arg(QRandomGenerator::global()->generate(), 8, 16, QChar(u'0'));
    return u"%1/%2Z-%3.%4"_s.arg(incidentDirectory(), formatUtc(at, u"yyyyMMdd-HHmmss"_s), random,
                                 IncidentFile::suffix);
}

} // namespace lagwarden
