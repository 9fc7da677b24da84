// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/incidentdock.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/alarms/alarmtally.h"
#include "ui/dashboard/dashboard.h"
#include "ui/incident/releasecard.h"
#include "ui/incident/timelinelist.h"
#include "ui/plots/plotpanel.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QMenu>
#include <ranges>

namespace lagwarden {

IncidentDock::IncidentDock(ConnectionList &connections, ClusterView *view)
    : m_incidentService(connections.incidentService())
    , m_alarms(connections.alarms())
    , m_teamService(connections.teamService())
    , m_view(view)
    , m_session(connections)
    , m_title(makeParagraph("step"))
    , m_facts(makeParagraph("caption"))
    , m_switch(makeButton({}, "link"))
    , m_resolveOrPostmortem(makeButton({}, "link"))
    , m_putAwayResolved(makeButton(Tr::tr("Put away"), "link"))
    , m_heading(makeHeading())
    , m_panel(new IncidentPanel(false))
{
    makeColumn({.owner = this, .spacing = 8}, {m_heading, {m_panel, 1}});
    hide();

    connect(view, &ClusterView::presented, this, [this] { m_session.follow(m_view->shown()); });
    connect(&m_session, &IncidentSession::changed, this, &IncidentDock::refresh);
    connect(&m_alarms, &AlarmService::changed, this, &IncidentDock::refresh);
    connect(&m_session, &IncidentSession::incidentAppeared, this, &QWidget::show);
    connect(m_panel, &IncidentPanel::entered, &m_session, &IncidentSession::enter);
    connect(m_panel->timeline(), &TimelineList::chosen, this, [this](const TimelineEntry &entry) {
        if (!entry.group.isEmpty() && entry.group != m_view->shown())
            m_view->choose(entry.group);
        m_view->dashboard()->timeline()->showTime(entry.at);
        if (entry.kind == TimelineEntry::Deploy)
            m_session.chooseDeploy(entry);
    });
}

void IncidentDock::reveal(IncidentPanel::Tab tab)
{
    show();
    m_panel->showTab(tab);
}

QWidget *IncidentDock::makeHeading()
{
    auto *others = new QMenu(this);
    connect(others, &QMenu::aboutToShow, this, [this, others] { listIncidents(others); });
    m_switch->setMenu(others);
    QPushButton *edit = makeButton(Tr::tr("Edit…"), "link");
    connect(edit, &QPushButton::clicked, this, &IncidentDock::editWanted);
    connect(m_putAwayResolved, &QPushButton::clicked, &m_session, &IncidentSession::putAway);
    connect(m_resolveOrPostmortem, &QPushButton::clicked, this, [this] {
        if (m_session.incident()->isOpen())
            emit resolveWanted();
        else
            emit postmortemWanted();
    });

    auto *links = makeRow({.spacing = 8},
                          {m_resolveOrPostmortem, edit, Stretch{}, m_putAwayResolved, m_switch});
    QFrame *heading = makePanel();
    auto *layout = makeColumn({.owner = heading, .margins = {13, 10, 12, 6}, .spacing = 2}, {});
    for (QLabel *label : {m_title, m_facts}) {
        label->setContentsMargins(3, 0, 0, 0);
        layout->addWidget(label);
    }
    m_facts->setObjectName("incidentFacts");
    layout->addLayout(links);
    return heading;
}

void IncidentDock::listIncidents(QMenu *menu)
{
    menu->clear();
    for (const IncidentPtr &incident : m_session.openIncidents()) {
        if (incident == m_session.incident())
            continue;
        menu->addAction(severityText(incident->severity) + u"  "_s
                            + plainButtonText(incident->title),
                        this, [this, incident] {
                            m_session.show(incident->id);
                            m_view->choose(incident->groups.value(0));
                        });
    }
}

void IncidentDock::refresh()
{
    const IncidentPtr &incident = m_session.incident();
    m_view->dashboard()->setTeam(m_incidentService.team());
    m_view->dashboard()->timeline()->setMarks(m_session.marks());
    std::vector<Notice> notices = m_incidentService.notices();
    const std::vector<Failure> ofTeam = m_teamService.status().problems();
    for (const Failure &problem : ofTeam | std::views::reverse)
        notices.insert(std::ranges::find(notices, Severity::Warning, &Notice::severity),
                       {Severity::Warning, problem.what, problem.next});
    std::ranges::move(alarmNotices(m_alarms), std::back_inserter(notices));
    m_view->setFileNotices(std::move(notices));
    m_heading->setVisible(bool(incident));
    if (incident)
        showHeading(*incident);
    m_panel->present(incident.get(), m_session.checklistState(), m_session.timeline(),
                     m_session.now());

    const std::optional<IncidentSession::Release> &release = m_session.release();
    m_panel->release()->setVisible(release.has_value());
    if (release)
        m_panel->release()->present(
            u"%1  %2"_s.arg(formatLocal(release->deploy.at, u"HH:mm"_s), release->deploy.text),
            release->report);
    emit refreshed();
}

void IncidentDock::showHeading(const Incident &incident)
{
    m_title->setText(incident.title.simplified().left(120));
    QStringList facts{
        severityText(incident.severity),
        incident.end
            ? Tr::tr("resolved after %1").arg(formatDuration(*incident.end - incident.start))
            : Tr::tr("since %1").arg(formatZoned(incident.start, u"HH:mm"_s))};
    if (incident.groups.size() > 1)
        facts << Tr::tr("%1 groups").arg(incident.groups.size());
    if (!incident.commander.isEmpty())
        facts << Tr::tr("led by %1").arg(incident.commander.left(40));
    if (const QString sharing = m_session.sharingText(); !sharing.isEmpty())
        facts << sharing;
    m_facts->setText(facts.join(u"  ·  "_s));
    m_resolveOrPostmortem->setText(incident.isOpen() ? Tr::tr("Resolve…") : Tr::tr("Postmortem…"));
    m_putAwayResolved->setVisible(!incident.isOpen());
    const qsizetype others = std::ssize(m_session.openIncidents()) - 1;
    m_switch->setText(Tr::tr("%1 more open ▾").arg(others));
    m_switch->setVisible(incident.isOpen() && others > 0);
}

} // namespace lagwarden
