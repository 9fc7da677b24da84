// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/mainwindow.h"

#include "core/base/format.h"
#include "core/base/settings.h"
#include "core/base/text.h"
#include "core/profile/profilestore.h"
#include "ui/alarms/alarmtally.h"
#include "ui/calculator/calculatorpanel.h"
#include "ui/connect/connectdialog.h"
#include "ui/connect/filedrop.h"
#include "ui/dashboard/dashboard.h"
#include "ui/groups/grouplist.h"
#include "ui/help/helpmenu.h"
#include "ui/plots/plotpanel.h"
#include "ui/shell/alarmmenu.h"
#include "ui/shell/changemenu.h"
#include "ui/shell/clusterview.h"
#include "ui/shell/drillmenu.h"
#include "ui/shell/incidentdock.h"
#include "ui/shell/incidentmenu.h"
#include "ui/shell/settingsdialog.h"
#include "ui/shell/statusstrip.h"
#include "ui/shell/wallmenu.h"
#include "ui/shell/welcomepage.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QCloseEvent>
#include <QDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QTimer>

namespace lagwarden {
namespace {

const QString geometrySetting = u"window/geometry"_s;
const QString columnsSetting = u"window/columns"_s;
const QString panelSetting = u"window/side_panel"_s;

} // namespace

MainWindow::MainWindow(ConnectionList &connections, QWidget *parent)
    : QMainWindow(parent)
    , m_connections(connections)
{
    applySavedTheme();
    auto *clusters = new QMenu(this);
    connect(clusters, &QMenu::aboutToShow, this, [this, clusters] { listClusters(clusters); });
    m_strip = new StatusStrip(clusters);
    m_view = new ClusterView;
    auto *content = new QWidget;
    makeColumn({.owner = content, .spacing = 0}, {m_strip, {m_view, 1}});
    setCentralWidget(content);

    addFileMenu();
    addViewMenu();
    addClusterMenu();
    addGroupMenu();
    m_changes = new ChangeMenu(m_connections, m_view, this);
    menuBar()->addMenu(m_changes);
    m_dock = new IncidentDock(m_connections, m_view);
    m_view->setSidePanel(m_dock);
    m_incidents = new IncidentMenu(m_connections, m_view, m_dock, this);
    menuBar()->addMenu(m_incidents);
    connect(m_incidents, &IncidentMenu::changeWanted, m_changes, &ChangeMenu::open);
    connect(m_strip, &StatusStrip::incidentWanted, m_incidents, &IncidentMenu::showOrDeclare);
    connect(m_dock, &IncidentDock::refreshed, this, &MainWindow::showLiveness);
    addAlarmAndWallMenus();
    addDrillAndToolsMenus();
    menuBar()->addMenu(new HelpMenu(this));
    restoreLayout();

    const WelcomePage *welcome = m_view->welcome();
    connect(welcome, &WelcomePage::connectWanted, this, &MainWindow::askForCluster);
    connect(welcome, &WelcomePage::importWanted, this, &MainWindow::askForClientFile);
    connect(welcome, &WelcomePage::drillWanted, this, [this] { m_connections.open(firstDrill()); });
    connect(&m_connections, &ConnectionList::changed, this, &MainWindow::takeConnection);
    acceptFileDrops(this, [this](const QString &path) { askForCluster()->importFile(path); });
    takeConnection();
    tick();
    if (m_connections.current())
        m_view->setFocus();
    else
        m_view->welcome()->setFocus();
}

/// A wizard that ends locks its cluster, which the rest of the window must still be there to show.
MainWindow::~MainWindow()
{
    delete m_changes;
    delete m_incidents;
}

void MainWindow::chooseGroup(const QString &group)
{
    m_view->chooseByName(group);
}

void MainWindow::addFileMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    Dashboard *dashboard = m_view->dashboard();
    menu->addAction(Tr::tr("&Copy table or plots"), QKeySequence::Copy, dashboard,
                    &Dashboard::copy);
    menu->addAction(Tr::tr("&Save table or plots…"), QKeySequence::Save, dashboard,
                    &Dashboard::save);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void MainWindow::addViewMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&View"));
    Dashboard *dashboard = m_view->dashboard();
    PlotPanel *timeline = dashboard->timeline();
    QMenu *tabs = menu->addMenu(Tr::tr("Ta&b"));
    for (int tab = 0; const QString &name : {Tr::tr("Overview"), Tr::tr("Partitions or groups"),
                                             Tr::tr("Members or brokers"), Tr::tr("Topics"),
                                             Tr::tr("Records"), Tr::tr("Calculator")}) {
        tabs->addAction(name, Qt::CTRL | Qt::Key(Qt::Key_1 + tab), dashboard,
                        [dashboard, tab] { dashboard->showTab(tab); });
        ++tab;
    }
    tabs->addAction(Tr::tr("Tasks or pods"), spareModifier | Qt::SHIFT | Qt::Key_W, dashboard,
                    &Dashboard::showTasksOrPods);
    QMenu *heatmap = menu->addMenu(Tr::tr("&Heatmap"));
    heatmap->addAction(Tr::tr("Lag"), Qt::CTRL | Qt::Key_L, timeline,
                       [timeline] { timeline->setMetric(Metric::Backlog); });
    heatmap->addAction(Tr::tr("Age"), Qt::CTRL | Qt::Key_E, timeline,
                       [timeline] { timeline->setMetric(Metric::Age); });
    heatmap->addAction(Tr::tr("In"), Qt::CTRL | Qt::Key_I, timeline,
                       [timeline] { timeline->setMetric(Metric::In); });
    heatmap->addAction(Tr::tr("Out"), Qt::CTRL | Qt::Key_U, timeline,
                       [timeline] { timeline->setMetric(Metric::Out); });
    heatmap->addAction(Tr::tr("Select no partition"), Qt::Key_Escape, timeline,
                       [timeline] { timeline->select(std::nullopt); });
    QMenu *ranges = menu->addMenu(Tr::tr("Time &range"));
    for (int index = 0; const Millis preset : TimeWindow::presets) {
        ranges->addAction(formatDuration(preset), spareModifier | Qt::Key(Qt::Key_1 + index),
                          timeline, [timeline, index] { timeline->chooseRange(index); });
        ++index;
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("Zoom &in"), timeline, [timeline] { timeline->zoom(0.5); })
        ->setShortcuts(
            {QKeySequence(Qt::CTRL | Qt::Key_Plus), QKeySequence(Qt::CTRL | Qt::Key_Equal)});
    menu->addAction(Tr::tr("Zoom &out"), QKeySequence::ZoomOut, timeline,
                    [timeline] { timeline->zoom(2); });
    menu->addAction(Tr::tr("&Earlier"), Qt::ALT | Qt::Key_Left, timeline,
                    [timeline] { timeline->pan(-0.25); });
    menu->addAction(Tr::tr("L&ater"), Qt::ALT | Qt::Key_Right, timeline,
                    [timeline] { timeline->pan(0.25); });
    menu->addAction(Tr::tr("&Pause plots"), Qt::CTRL | Qt::Key_P, timeline, &PlotPanel::pause);
    menu->addAction(Tr::tr("Back to &live"), Qt::Key_Home, timeline, &PlotPanel::goLive);
    menu->addSeparator();
    menu->addMenu(makeZoneMenu(this));
    QAction *light =
        menu->addAction(Tr::tr("Light &theme"), Qt::CTRL | Qt::Key_T, this, [](bool checked) {
            applyTheme(!checked);
            saveTheme();
        });
    light->setCheckable(true);
    light->setChecked(!theme().isDark);
}

void MainWindow::addClusterMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Cluster"));
    m_connectAction =
        menu->addAction(Tr::tr("&Connect…"), QKeySequence::Open, this, &MainWindow::askForCluster);
    menu->addAction(Tr::tr("&Import a client file…"), Qt::CTRL | Qt::SHIFT | Qt::Key_F, this,
                    &MainWindow::askForClientFile);
    menu->addAction(Tr::tr("Try a d&rill"), Qt::CTRL | Qt::Key_D, this,
                    [this] { m_connections.open(firstDrill()); });
    menu->addAction(Tr::tr("&Next open cluster"), Qt::CTRL | Qt::Key_K, this,
                    [this] { m_connections.showNext(); });
    menu->addAction(Tr::tr("&Poll now"), Qt::Key_F5, this, [this] {
        if (m_connections.current())
            m_connections.current()->pollNow();
    });
    menu->addAction(Tr::tr("&Disconnect"), Qt::CTRL | Qt::Key_W, this, [this] {
        if (m_changes->closeWizards())
            m_connections.close(m_connections.current());
    });
}

void MainWindow::addGroupMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Group"));
    menu->addAction(Tr::tr("&Filter groups"), QKeySequence::Find, m_view->groupList(),
                    &GroupList::focusFilter);
    menu->addAction(Tr::tr("Cluster &overview"), Qt::CTRL | Qt::Key_0, m_view,
                    [this] { m_view->choose(std::nullopt); });
    menu->addSeparator();
    menu->addAction(Tr::tr("&Copy verdict"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, m_view->dashboard(),
                    &Dashboard::copyVerdict);
    menu->addAction(Tr::tr("&Acknowledge lost or skipped offsets"),
                    Qt::CTRL | Qt::SHIFT | Qt::Key_A, m_view->dashboard(), &Dashboard::acknowledge);
    menu->addSeparator();
    menu->addAction(Tr::tr("&Look up by name…"), Qt::CTRL | Qt::Key_G, this,
                    &MainWindow::askForGroup);
    menu->addAction(Tr::tr("Fo&rget looked-up group"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, m_view,
                    &ClusterView::forgetChosen);
}

void MainWindow::addAlarmAndWallMenus()
{
    auto *alarms = new AlarmMenu(m_connections, m_view, m_dock, this);
    auto *wall = new WallMenu(m_connections, m_view, this);
    menuBar()->addMenu(alarms);
    menuBar()->addMenu(wall);
    connect(m_strip, &StatusStrip::alarmsWanted, alarms, &AlarmMenu::showList);
    connect(m_strip, &StatusStrip::wallWanted, wall, &WallMenu::toggle);
}

void MainWindow::addDrillAndToolsMenus()
{
    auto *drills = new DrillMenu(m_connections, this);
    menuBar()->addMenu(drills);
    connect(m_strip, &StatusStrip::speedChosen, drills, &DrillMenu::chooseSpeed);
    QMenu *tools = menuBar()->addMenu(Tr::tr("&Tools"));
    tools->addAction(Tr::tr("&Calculator, with no cluster…"), Qt::CTRL | Qt::Key_R, this,
                     &MainWindow::openCalculator);
    tools
        ->addAction(Tr::tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this,
                    [this] { (new SettingsDialog(m_connections.incidentService(), this))->open(); })
        ->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::openCalculator()
{
    auto *dialog = new QDialog(this);
    setUpWindow(dialog, Tr::tr("Calculator"));
    auto *calculator = new CalculatorPanel;
    QFrame *panel = makePanel();
    (new QVBoxLayout(panel))->addWidget(calculator);
    (new QVBoxLayout(dialog))->addWidget(panel);
    calculator->presentExample();
    resizeWithinScreen(dialog, {1060, 620});
    dialog->show();
}

void MainWindow::restoreLayout()
{

    if (!restoreGeometry(settings::value(geometrySetting).toByteArray()))
        resizeWithinScreen(this, {1440, 900});
    m_view->restoreLayout(settings::value(columnsSetting).toByteArray());
    if (settings::value(panelSetting).toBool())
        m_dock->show();
}

void MainWindow::listClusters(QMenu *menu)
{
    menu->clear();
    QStringList open;
    for (const auto &connection : m_connections.all()) {
        const Target &target = connection->target();
        QAction *action = menu->addAction(plainButtonText(displayName(target)), this,
                                          [this, target] { m_connections.open(target); });
        action->setCheckable(true);
        action->setChecked(connection.get() == m_connections.current());
        open << displayName(target);
    }
    menu->addSeparator();
    for (const Profile &profile : ProfileStore().profiles()) {
        if (!open.contains(displayName({profile})))
            menu->addAction(plainButtonText(profile.name), this,
                            [this, profile] { m_connections.open({profile}); });
    }
    menu->addSeparator();
    menu->addAction(m_connectAction);
}

void MainWindow::takeConnection()
{
    ClusterConnection *connection = m_connections.current();
    m_view->setConnection(connection);
    showLiveness();
    if (!connection) {
        setWindowTitle(u"Lagwarden"_s);
        return;
    }
    // Qt takes [*] in a title for a placeholder.
    setWindowTitle(Tr::tr("%1 – Lagwarden")
                       .arg(displayName(connection->target()).replace(u"[*]"_s, u"[*][*]"_s)));
    connect(connection, &ClusterConnection::updated, this, &MainWindow::showLiveness,
            Qt::UniqueConnection);
    makeUsual(connection->target());
}

void MainWindow::showLiveness()
{
    const ClusterConnection *connection = m_connections.current();
    const Instant now = connection ? connection->now() : Instant::now();
    m_strip->present(connection, now);
    const AlarmTally tally = AlarmTally::of(m_connections);
    m_strip->setAlarms(tally.text(), tally.severity());
    const std::vector<IncidentPtr> open = m_dock->openIncidents();
    m_strip->setIncident(open.empty() ? std::nullopt : std::optional(now.utc - open.front()->start),
                         std::ssize(open) - 1);
}

void MainWindow::tick()
{
    showLiveness();
    m_view->tick();
    QTimer::singleShot(1s - Instant::now().utc % 1s + 5ms, Qt::PreciseTimer, this,
                       &MainWindow::tick);
}

ConnectDialog *MainWindow::askForCluster()
{
    auto *dialog = new ConnectDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &ConnectDialog::chosen, &m_connections, &ConnectionList::open);
    dialog->open();
    return dialog;
}

void MainWindow::askForClientFile()
{
    if (const QString path = ConnectDialog::askForFile(this); !path.isEmpty())
        askForCluster()->importFile(path);
}

void MainWindow::askForGroup()
{
    const QString group =
        QInputDialog::getText(this, Tr::tr("Look up a group"), Tr::tr("Its exact name:"));
    if (checkGroupName(group))
        chooseGroup(group);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_changes->closeWizards() && m_incidents->mayQuit());
    settings::setValue(geometrySetting, saveGeometry());
    settings::setValue(columnsSetting, m_view->saveLayout());
    settings::setValue(panelSetting, !m_dock->isHidden());
}

} // namespace lagwarden
