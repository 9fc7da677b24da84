// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/laptop.h"

#include "core/base/home.h"
#include "core/incident/incidentservice.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "tests/support/storage.h"
#include "tests/support/suites.h"

#include <QDir>

namespace lagwarden::testing {

QString sharedFolder()
{
    QString folder = freshHome();
    if (!writeFile(folder + "/team.toml", "version = 1\nshare = true\n"))
        qFatal("The team folder cannot be written.");
    return folder;
}

QString homeOf(const QString &who, const QString &teamFolder)
{
    QString home = freshHome();
    TeamFiles::setFolder(teamFolder);
    setOperatorName(who);
    return home;
}

AuditEntry resetEntry(const QString &id, Millis at, const QString &who, int partitions)
{
    ResetPlan plan{
        .clusterId = "c1", .group = "g", .target = {ResetTarget::Latest}, .plannedAt = at};
    for (int partition = 0; partition < partitions; ++partition)
        plan.moves.push_back({.id = {"t", partition},
                              .from = {40},
                              .to = {90},
                              .start = 0,
                              .end = 90,
                              .approved = Direction::Skip});
    return {.id = id,
            .at = at,
            .kind = "reset",
            .clusterId = "c1",
            .cluster = "prod",
            .servers = "127.0.0.1:1",
            .subject = "g",
            .who = who,
            .login = who + "@laptop",
            .reason = "a test",
            .check = "solo",
            .planKey = id,
            .plan = planJson(plan)};
}

Laptop::Laptop(const QString &name, const QString &teamFolder)
    : who(name)
    , folder(teamFolder)
    , home(homeOf(name, teamFolder))
    , m_store(home + "/incidents")
{
    sync();
}

void Laptop::use() const
{
    qputenv("LAGWARDEN_HOME", home.toLocal8Bit());
}

TeamStatus Laptop::sync()
{
    use();
    m_exchange.run();
    std::ignore = m_audit.entries();
    while (m_shared.exchange(m_store.look().incidents, m_store).in) {
    }
    return m_exchange.run();
}

QString Laptop::ownFolder()
{
    return folder + '/' + m_exchange.store().computer();
}

QString Laptop::storePath() const
{
    return QDir(home + "/team").entryInfoList({"*.sqlite"}).front().filePath();
}

void Laptop::outwaitOthers() const
{
    if (!runSql(storePath(), {"UPDATE computers SET seen_ms = 0"}))
        qFatal("The team's store cannot be written.");
}

QString Laptop::declare(const QString &title, Millis at, const QString &clusterId)
{
    use();
    QString id = QFileInfo(newIncidentPath(at)).completeBaseName();
    m_store.add(
        id, Events{declaration({.title = title, .groups = {"g"}, .start = at}, {"prod", clusterId},
                               at, who),
                   {at, events::checklist, {}, checklistJson(TeamFiles().checklistFor({}, {}))}});
    m_store.look();
    return id;
}

void Laptop::enter(const QString &incident, Event event)
{
    event.at = event.at == 0ms ? Instant::now().utc : event.at;
    event.who = who;
    m_store.add(incident, Events{event});
}

void Laptop::note(const QString &incident, const QString &text)
{
    enter(incident, {.code = events::note, .values = {{"text", text}}});
}

std::vector<IncidentPtr> Laptop::incidents()
{
    return m_store.look().incidents;
}

IncidentPtr Laptop::incident(const QString &id)
{
    const std::vector<IncidentPtr> all = incidents();
    const auto found = std::ranges::find(all, id, &Incident::id);
    return found == all.end() ? nullptr : *found;
}

QString Laptop::notes(const QString &id)
{
    QStringList texts;
    const IncidentPtr found = incident(id);
    for (const Event &event : found ? found->journal : Events()) {
        if (event.code == events::note)
            texts << event.values["text"].toString();
    }
    return texts.join(' ');
}

AuditLog &Laptop::audit()
{
    use();
    return m_audit;
}

} // namespace lagwarden::testing
