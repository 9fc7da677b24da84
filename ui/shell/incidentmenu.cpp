// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/incidentmenu.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/workspace/incidentfeed.h"
#include "ui/checklist/checklistview.h"
#include "ui/dashboard/dashboard.h"
#include "ui/incident/deploydialog.h"
#include "ui/incident/detailsdialog.h"
#include "ui/incident/incidentpanel.h"
#include "ui/playback/playbackwindow.h"
#include "ui/postmortem/postmortemwindow.h"
#include "ui/runbook/runbookdialog.h"
#include "ui/shell/clusterview.h"
#include "ui/shell/incidentdock.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMessageBox>

namespace lagwarden {

IncidentMenu::IncidentMenu(ConnectionList &connections, ClusterView *view, IncidentDock *dock,
                           QWidget *window)
    : QMenu(Tr::tr("&Incident"), window)
    , m_connections(connections)
    , m_view(view)
    , m_dock(dock)
    , m_session(dock->session())
{
    addWorkActions();
    addSeparator();
    addAftermathActions();
    connectDock();
    offerActions();
}

/// A postmortem saves its latest edits when it is destroyed.
IncidentMenu::~IncidentMenu()
{
    for (const QPointer<QWidget> &window : m_windows)
        delete window;
}

void IncidentMenu::addWorkActions()
{
    const auto hasCluster = [this] {
        return m_connections.current() && m_connections.current()->lastAnswered();
    };
    const auto hasIncident = [this] { return bool(m_session.incident()); };
    const auto hasGroup = [this] { return m_view->shown() || m_session.incident(); };
    const auto add = [this](const QString &text, QKeyCombination keys, const auto &isPossible,
                            const auto &run) {
        m_conditions.emplace_back(addAction(text, keys, this, run), isPossible);
    };
    add(Tr::tr("&Declare…"), Qt::CTRL | Qt::Key_N, hasCluster, [this] { declare(); });
    add(Tr::tr("&Edit details…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, hasIncident,
        [this] { edit(false); });
    addSeparator();
    addAction(Tr::tr("&Checklist"), Qt::CTRL | Qt::Key_7, this,
              [this] { m_dock->reveal(IncidentPanel::ChecklistTab); });
    addMenu(Tr::tr("Checklist &item"))->addActions(m_dock->panel()->checklist()->actions());
    addAction(Tr::tr("&Timeline"), Qt::CTRL | Qt::Key_8, this,
              [this] { m_dock->reveal(IncidentPanel::TimelineTab); });
    addAction(Tr::tr("Show or &hide the panel"), Qt::CTRL | Qt::Key_J, this,
              [this] { m_dock->setVisible(m_dock->isHidden()); });
    addSeparator();
    add(Tr::tr("Add a &note"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, hasIncident, [this] {
        m_dock->show();
        m_dock->panel()->startNote();
    });
    add(Tr::tr("&Mark a deploy…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, hasGroup,
        [this] { markDeploy({}); });
    add(Tr::tr("Copy &status update"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, hasIncident,
        [this] { copyStatus(); });
    add(Tr::tr("Copy hando&ver note"), Qt::CTRL | Qt::SHIFT | Qt::Key_J, hasIncident,
        [this] { QGuiApplication::clipboard()->setText(m_session.handover()); });
    add(
        Tr::tr("Group's run&book…"), Qt::CTRL | Qt::Key_B,
        [this] { return m_view->shown().has_value(); }, [this] { openRunbook(*m_view->shown()); });
}

void IncidentMenu::addAftermathActions()
{
    m_conditions.emplace_back(
        addAction(Tr::tr("&Resolve…"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                  [this] { edit(true); }),
        [this] { return m_session.incident() && m_session.incident()->isOpen(); });
    m_conditions.emplace_back(
        addAction(Tr::tr("Reopen"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, this,
                  [this] { m_session.enter({.code = events::reopened}); }),
        [this] { return m_session.incident() && !m_session.incident()->isOpen(); });
    for (const auto &[text, key, command] :
         {std::tuple(Tr::tr("&Postmortem…"), Qt::Key_P, IncidentList::Postmortem),
          {Tr::tr("Repla&y"), Qt::Key_Y, IncidentList::Play},
          {Tr::tr("E&xport as one file…"), Qt::Key_X, IncidentList::Export}}) {
        m_conditions.emplace_back(
            addAction(text, Qt::CTRL | Qt::SHIFT | key, this,
                      [this, command = command] { grant(command, m_session.incident()); }),
            [this] { return bool(m_session.incident()); });
    }
    addSeparator();
    addAction(Tr::tr("&All incidents…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, this,
              &IncidentMenu::listIncidents);
    addAction(Tr::tr("&Open a recording…"), Qt::CTRL | Qt::Key_Y, this,
              &IncidentMenu::openRecording);
}

void IncidentMenu::connectDock()
{
    const IncidentPanel *panel = m_dock->panel();
    connect(m_dock, &IncidentDock::refreshed, this, &IncidentMenu::offerActions);
    connect(m_dock, &IncidentDock::editWanted, this, [this] { edit(false); });
    connect(m_dock, &IncidentDock::resolveWanted, this, [this] { edit(true); });
    connect(m_dock, &IncidentDock::postmortemWanted, this,
            [this] { grant(IncidentList::Postmortem, m_session.incident()); });
    connect(panel, &IncidentPanel::declareWanted, this, &IncidentMenu::declare);
    connect(panel, &IncidentPanel::deployWanted, this, [this] { markDeploy({}); });
    connect(panel, &IncidentPanel::statusWanted, this, &IncidentMenu::copyStatus);
    connect(panel->checklist(), &ChecklistView::opened, this, &IncidentMenu::open);
}

void IncidentMenu::offerActions()
{
    for (const auto &[action, isPossible] : m_conditions)
        action->setEnabled(isPossible());
}

void IncidentMenu::showOrDeclare()
{
    const std::vector<IncidentPtr> open = m_session.openIncidents();
    if (open.empty()) {
        declare();
        return;
    }
    m_session.show(open.front()->id);
    m_dock->reveal(IncidentPanel::ChecklistTab);
}

void IncidentMenu::declare()
{
    const ClusterConnection *connection = m_connections.current();
    const AssessmentPtr cluster = connection ? connection->lastAnswered() : nullptr;
    if (!cluster) {
        warn(parentWidget(), Tr::tr("Not declared"),
             {Tr::tr("An incident needs a cluster that has answered, to choose its groups from.")});
        return;
    }
    auto *dialog = new DetailsDialog(
        {DetailsDialog::Declare, m_session.proposal(), cluster, [this] { return m_session.now(); }},
        parentWidget());
    if (const std::optional<Millis> since = m_session.troubleSince())
        dialog->suggestStart(*since,
                             Tr::tr("When the trouble began, %1 ago. Change it if you know better.")
                                 .arg(formatDuration(m_session.now() - *since)));
    connect(dialog, &DetailsDialog::settled, this,
            [this, place = placeOf(connection->target(), cluster->clusterId)](
                const IncidentDetails &details) {
                m_session.declare(details, place);
                connect(
                    &m_session, &IncidentSession::incidentAppeared, this,
                    [this] { m_dock->panel()->showTab(IncidentPanel::ChecklistTab); },
                    Qt::SingleShotConnection);
            });
    dialog->open();
}

void IncidentMenu::edit(bool resolves)
{
    const IncidentPtr incident = m_session.incident();
    DetailsDialog::Setting setting{resolves ? DetailsDialog::Resolve : DetailsDialog::Edit,
                                   *incident, m_connections.current()->lastAnswered(),
                                   [this] { return m_session.now(); }};
    if (resolves) {
        setting.details.end = std::max(m_session.now(), incident->start);
        setting.caution = m_session.cautionOnResolving();
        setting.leftovers = m_session.leftovers();
    }
    auto *dialog = new DetailsDialog(setting, parentWidget());
    connect(dialog, &DetailsDialog::settled, this,
            [this, incident, resolves](const IncidentDetails &details) {
                m_session.revise(incident->id, *incident, details);
                if (resolves)
                    grant(IncidentList::Postmortem, incident);
            });
    dialog->open();
}

void IncidentMenu::markDeploy(const QString &group)
{
    QStringList groups = m_session.incident() ? m_session.incident()->groups : QStringList();
    if (const QString first = group.isEmpty() ? m_view->shown().value_or(QString()) : group;
        !first.isEmpty())
        groups.prepend(first);
    groups.removeDuplicates();
    if (groups.isEmpty()) {
        warn(parentWidget(), Tr::tr("Not marked"), {Tr::tr("Choose the deploy's group first.")});
        return;
    }
    auto *dialog = new DeployDialog(groups, [this] { return m_session.now(); }, parentWidget());
    connect(dialog, &DeployDialog::marked, this, [this](const Event &deploy) {
        m_session.markDeploy(deploy);
        m_dock->reveal(IncidentPanel::TimelineTab);
    });
    dialog->open();
}

void IncidentMenu::copyStatus()
{
    QGuiApplication::clipboard()->setText(m_session.status());
}

void IncidentMenu::openRunbook(const QString &group)
{
    showOwned(new RunbookDialog(m_connections.incidentService(),
                                m_connections.current()->target().profile.name, group,
                                parentWidget()));
}

void IncidentMenu::open(const Destination &destination, const QString &group)
{
    const IncidentPtr incident = m_session.incident();
    const QString shown = m_view->shown().value_or(QString());
    const QString subject = !group.isEmpty()                   ? group
                            : incident->groups.contains(shown) ? shown
                                                               : incident->groups.value(0);
    if (destination == Destination::Postmortem) {
        grant(IncidentList::Postmortem, incident);
    } else if (destination == Destination::Runbook) {
        openRunbook(subject);
    } else if (destination == Destination::Deploy) {
        markDeploy(subject);
    } else {
        m_view->choose(destination == Destination::Brokers ? Series() : subject);
        if (!destination.remedy.isEmpty() || destination == Destination::Quarantine
            || destination == Destination::InForce)
            emit changeWanted(destination);
        else
            m_view->dashboard()->open(destination.view);
    }
}

void IncidentMenu::listIncidents()
{
    const auto isHere = [this](const Incident &incident) {
        return m_connections.current() && isOn(incident, *m_connections.current());
    };
    auto *list = new IncidentList(m_connections.incidentService(), isHere, parentWidget());
    connect(list, &IncidentList::wanted, this,
            [this, list](IncidentList::Command command, const IncidentPtr &incident) {
                list->close();
                grant(command, incident);
            });
    showOwned(list);
}

void IncidentMenu::grant(IncidentList::Command command, const IncidentPtr &incident)
{
    IncidentService &incidentService = m_connections.incidentService();
    switch (command) {
    case IncidentList::Show:
        m_session.show(incident->id);
        m_dock->show();
        break;
    case IncidentList::Postmortem:
        showOwned(PostmortemWindow::open(incidentService, incident->path, parentWidget()));
        break;
    case IncidentList::Play:
        showOwned(new PlaybackWindow(incidentService, incident->path,
                                     m_view->shown().value_or(QString())));
        break;
    case IncidentList::Export:
        exportIncident(incidentService, *incident, parentWidget());
        break;
    }
}

void IncidentMenu::openRecording()
{
    const QString path = QFileDialog::getOpenFileName(
        parentWidget(), Tr::tr("Open a recording"), {},
        Tr::tr("Recordings and incidents (*.%1);;All files (*)").arg(IncidentFile::suffix));
    if (!path.isEmpty())
        showOwned(new PlaybackWindow(m_connections.incidentService(), path));
}

void IncidentMenu::showOwned(QWidget *window)
{
    std::erase(m_windows, nullptr);
    m_windows.emplace_back(window);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setAttribute(Qt::WA_QuitOnClose, false);
    window->show();
    window->raise();
    window->activateWindow();
}

bool IncidentMenu::mayQuit()
{
    return m_connections.incidentService().unsaved() == 0
           || QMessageBox::warning(parentWidget(), Tr::tr("Not saved"),
                                   Tr::tr("Some of an incident's entries could not be saved. Quit, "
                                          "and lose them?"),
                                   QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Cancel)
                  == QMessageBox::Discard;
}

} // namespace lagwarden
