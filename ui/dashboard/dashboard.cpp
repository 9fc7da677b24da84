// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/dashboard.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/workspace/incidentfeed.h"
#include "ui/calculator/calculatorpanel.h"
#include "ui/dashboard/headline.h"
#include "ui/dashboard/runtimepanel.h"
#include "ui/dashboard/subjectlabel.h"
#include "ui/dashboard/tablepanel.h"
#include "ui/dashboard/verdictbanner.h"
#include "ui/models/lagcolumns.h"
#include "ui/models/runtimecolumns.h"
#include "ui/plots/plotpanel.h"
#include "ui/records/recordspanel.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>
#include <QTabWidget>

namespace lagwarden {

Dashboard::Dashboard(QWidget *parent)
    : QWidget(parent)
    , m_verdict(new VerdictBanner)
    , m_subjectLabel(new SubjectLabel)
    , m_headline(new Headline)
    , m_notices(new Banner)
    , m_countAgain(m_notices->addButton(Tr::tr("Count it again")))
    , m_tabs(new QTabWidget)
    , m_timeline(new PlotPanel)
    , m_records(new RecordsPanel)
    , m_calculator(new CalculatorPanel)
    , m_tasks(new RuntimePanel(RuntimePanel::Tasks))
    , m_pods(new RuntimePanel(RuntimePanel::Pods))
{
    m_notices->setObjectName("groupBanner");
    m_tabs->addTab(m_timeline, Tr::tr("Overview"));
    m_partitions =
        addTable(Tr::tr("Partitions"), partitionColumns(),
                 Tr::tr("Partitions appear once the group is assigned some, or commits."));
    m_members = addTable(
        Tr::tr("Members"), memberColumns(),
        Tr::tr(
            "No members are known. Consumers that assign partitions themselves never show here."));
    m_topics = addTable(Tr::tr("Topics"), topicColumns(),
                        Tr::tr("Topics appear once the group is assigned some, or commits."));
    m_tabs->addTab(m_records, Tr::tr("Records"));
    m_tabs->addTab(m_calculator, Tr::tr("Calculator"));
    for (RuntimePanel *runtime : {m_tasks, m_pods}) {
        m_tabs->setTabVisible(m_tabs->addTab(runtime, runtime->table()->accessibleName()), false);
        connect(runtime, &RuntimePanel::restartWanted, this, &Dashboard::remedyWanted);
    }
    m_tabs->setCornerWidget(m_subjectLabel);
    m_groups =
        addTable(Tr::tr("Groups"), groupColumns(),
                 Tr::tr("No groups are listed. Type a name into the filter to look one up."));
    m_brokers = addTable(Tr::tr("Brokers"), brokerColumns(), Tr::tr("No brokers are known."));

    QFrame *panel = makePanel();
    makeColumn({.owner = panel, .margins = {0, 0, 0, 4}}, {m_tabs});
    makeColumn({.owner = this, .spacing = 8}, {m_verdict, m_headline, m_notices, {panel, 1}});

    connect(m_tabs, &QTabWidget::currentChanged, this, &Dashboard::takeTab);
    connect(m_timeline, &PlotPanel::groupChosen, this, &Dashboard::groupChosen);
    connect(m_groups, &TablePanel::activated, this,
            [this](const LagRow &row) { emit groupChosen(row.key()); });
    connect(m_partitions, &TablePanel::currentChanged, this, [this](const LagRow &row) {
        m_timeline->select(RowKey{row.partition->id.topic, row.partition->id.partition});
    });
    connect(m_partitions, &TablePanel::activated, this, [this] { showTab(0); });
    connectVerdict();
}

void Dashboard::connectVerdict()
{
    connect(m_verdict, &VerdictBanner::acknowledged, this, &Dashboard::acknowledge);
    connect(m_verdict, &VerdictBanner::dismissed, this,
            [this](const QStringList &topics) { m_connection->dismiss(*m_series, topics, true); });
    connect(m_countAgain, &QPushButton::clicked, this, &Dashboard::restoreTopics);
    connect(m_verdict, &VerdictBanner::groupWanted, this, &Dashboard::groupChosen);
    connect(m_verdict, &VerdictBanner::changeWanted, this, &Dashboard::changeWanted);
    connect(m_timeline, &PlotPanel::skipWanted, this,
            [this] { emit changeWanted(Destination::ofRemedy(u"skip"_s)); });
    connect(m_timeline, &PlotPanel::recordsWanted, m_verdict, &VerdictBanner::recordsWanted);
    connect(m_records, &RecordsPanel::changeWanted, this, &Dashboard::recordChangeWanted);
    connect(m_verdict, &VerdictBanner::planWanted, this,
            [this] { m_tabs->setCurrentWidget(m_calculator); });
    connect(m_verdict, &VerdictBanner::tasksWanted, this,
            [this] { m_tabs->setCurrentWidget(m_tasks); });
    connect(m_verdict, &VerdictBanner::podsWanted, this,
            [this] { m_tabs->setCurrentWidget(m_pods); });
    connect(m_verdict, &VerdictBanner::brokersWanted, this,
            [this] { m_tabs->setCurrentWidget(m_brokers); });
    connect(m_verdict, &VerdictBanner::membersWanted, this,
            [this] { m_tabs->setCurrentWidget(m_members); });
    connect(m_verdict, &VerdictBanner::recordsWanted, this,
            [this](const TopicPartition &partition) {
                m_tabs->setCurrentWidget(m_records);
                m_records->showRecords(partition);
            });
    connect(m_verdict, &VerdictBanner::keysWanted, this, [this](const TopicPartition &partition) {
        m_tabs->setCurrentWidget(m_records);
        m_records->showKeys(partition);
    });
}

void Dashboard::acknowledge()
{
    if (m_connection && m_series)
        m_connection->acknowledge(*m_series, m_assessment->at);
}

void Dashboard::restoreTopics()
{
    QStringList topics;
    for (const TopicLag &topic : m_assessment->find(*m_series)->topics) {
        if (topic.isDismissed)
            topics << topic.name;
    }
    m_connection->dismiss(*m_series, topics, false);
}

void Dashboard::copyVerdict() const
{
    QGuiApplication::clipboard()->setText(m_subject + u'\n' + m_verdict->text());
}

TablePanel *Dashboard::addTable(const QString &title, std::vector<Column> columns,
                                const QString &whenEmpty)
{
    auto *table = new TablePanel(title, std::move(columns), whenEmpty);
    m_tabs->addTab(table, title);
    return table;
}

void Dashboard::present(ClusterConnection *connection, const Series &series,
                        std::optional<Millis> staleFor)
{
    m_assessment = connection->lastAnswered();
    m_series = series;
    if (m_connection && m_connection != connection)
        m_connection->setShowsBrokers(false);
    m_connection = connection;
    m_staleFor = staleFor;
    m_subject =
        displayName(connection->target()) + (series ? u" · "_s + printable(*series) : QString());
    const GroupLag *group = series ? m_assessment->find(*series) : nullptr;
    m_headline->setSummary(group ? summarise(*m_assessment, *group, staleFor)
                                 : summarise(*m_assessment, staleFor));

    m_verdict->present(*m_assessment, group, staleFor);
    m_subjectLabel->setSubject(m_headline->summary().title, m_headline->summary().details);
    std::vector<Notice> notices = group ? noticesFor(*group) : std::vector<Notice>();
    if (const qint64 owed = group ? recordsOwed(*connection, {group->name}) : 0; owed > 0) {
        notices.insert(
            notices.begin(),
            {Severity::Warning,
             Tr::tr("%Ln quarantined records are owed", nullptr, int(owed)) + Tr::tr("."),
             Tr::tr("Replay or write off, under Change > Quarantine list.")});
    }
    m_countAgain->setVisible(group && std::ranges::any_of(group->topics, &TopicLag::isDismissed));
    if (m_assessment->groups.empty()) {
        notices.push_back(
            {Severity::Normal, Tr::tr("This cluster lists no consumer groups."),
             Tr::tr("Start a consumer, or type a group's name into the filter to look it up.")});
    }
    if (const auto problem = m_assessment->pastProblems.find(series.value_or(QString()));
        problem != m_assessment->pastProblems.end() && !group->finding(FindingCode::Healthy))
        notices.push_back({Severity::Normal, problem->second.what, problem->second.next});
    if (const std::optional<Failure> problem = connection->prometheus().problem(series))
        notices.push_back({Severity::Normal, Tr::tr("Nothing is imported. %1").arg(problem->what),
                           problem->next});
    if (const ClusterFinding *disks = m_assessment->diskFinding();
        disks && !VerdictBanner::leadsWithDisks(*m_assessment, group))
        notices.insert(notices.begin(), {disks->severity, disks->summary + Tr::tr("."),
                                         Tr::tr("See Brokers, in the cluster overview.")});
    for (const Failure &lack : m_assessment->lacks) {
        if (!group || group->trouble())
            notices.push_back({Severity::Normal, lack.what, lack.next});
    }
    m_notices->setNotices(std::move(notices));
    offerTabs(group);
    presentPlots(group);
    refreshTab();
}

void Dashboard::offerTabs(const GroupLag *group)
{

    for (int tab = 1; tab < m_tabs->count(); ++tab) {
        const bool isForCluster =
            m_tabs->widget(tab) == m_groups || m_tabs->widget(tab) == m_brokers;
        const auto *runtime = qobject_cast<RuntimePanel *>(m_tabs->widget(tab));
        const bool applies = isForCluster == !group && (!runtime || runtime->appliesTo(*group));
        if (!applies && tab == m_tabs->currentIndex())
            m_tabs->setCurrentIndex(0);
        if (m_tabs->isTabVisible(tab) != applies)
            m_tabs->setTabVisible(tab, applies);
    }
}

TablePanel *Dashboard::currentTable() const
{
    const auto *runtime = qobject_cast<RuntimePanel *>(m_tabs->currentWidget());
    return runtime ? runtime->table() : qobject_cast<TablePanel *>(m_tabs->currentWidget());
}

void Dashboard::presentPlots(const GroupLag *group)
{
    const auto read = [connection = m_connection](const Series &series, const TimeColumns &columns,
                                                  QObject *context, const auto &done) {
        connection->readGrid(series, columns, context, done);
    };
    PrometheusLink &prometheus = m_connection->prometheus();
    if (group)
        prometheus.keepReading(
            group->name, m_team->runbookFor(m_connection->target().profile.name, group->name));
    m_timeline->setReadings(group ? prometheus.readings({group->name}) : QueryReadings());
    m_timeline->present({.owner = m_connection.data(),
                         .series = m_series,
                         .subject = m_subject,
                         .now = m_staleFor ? m_connection->now().utc : m_assessment->at.utc,
                         .pace = m_assessment->pace,
                         .isStale = m_staleFor.has_value(),
                         .read = read},
                        m_staleFor || m_tabs->currentWidget() != m_timeline ? Frame()
                        : group                                             ? frameOf(*group)
                                : frameOf(*m_assessment),
                        group);
}

void Dashboard::open(Destination::View destination)
{
    const std::map<Destination::View, QWidget *> tabs{
        {Destination::Partitions, m_partitions}, {Destination::Members, m_members},
        {Destination::Topics, m_topics},         {Destination::Brokers, m_brokers},
        {Destination::Records, m_records},       {Destination::Keys, m_records},
        {Destination::Calculator, m_calculator}};
    QWidget *tab = tabs.contains(destination) ? tabs.at(destination) : m_timeline;
    if (!m_assessment || !m_tabs->isTabVisible(m_tabs->indexOf(tab)))
        return;
    m_tabs->setCurrentWidget(tab);
    const GroupLag *group = m_series ? m_assessment->find(*m_series) : nullptr;
    if (tab != m_records || !group)
        return;
    const bool wantsKeys = destination == Destination::Keys;
    const Finding *about =
        group->finding(wantsKeys ? FindingCode::HotPartition : FindingCode::StuckPartition);
    const auto worst = std::ranges::max_element(group->partitions, {}, &PartitionLag::backlog);
    if (worst == group->partitions.end())
        return;
    const TopicPartition id = !about                   ? worst->id
                              : about->reports.empty() ? about->partitions.front()
                                                       : about->reports.front().partition;
    if (wantsKeys)
        m_records->showKeys(id);
    else
        m_records->showRecords(id);
}

void Dashboard::refreshTab()
{
    if (!m_assessment || !m_connection)
        return;
    const GroupLag *group = m_series ? m_assessment->find(*m_series) : nullptr;
    if (group && m_tabs->currentWidget() == m_records)
        m_records->present(m_connection, group->name);
    if (group && m_tabs->currentWidget() == m_calculator) {
        m_calculator->follow(m_team->runbookFor(m_connection->target().profile.name, group->name));
        m_calculator->present(m_subject, *group, m_staleFor);
    }
    if (auto *runtime = qobject_cast<RuntimePanel *>(m_tabs->currentWidget());
        runtime && group && runtime->appliesTo(*group))
        runtime->present(m_subject, m_assessment, *group);
    m_connection->setShowsBrokers(m_tabs->currentWidget() == m_brokers);
    auto *table = qobject_cast<TablePanel *>(m_tabs->currentWidget());
    // A table out of sight keeps its place, but also the whole assessment that it last showed.
    for (TablePanel *other : {m_groups, m_brokers, m_partitions, m_members, m_topics,
                              m_tasks->table(), m_pods->table()}) {
        if (other != currentTable() && m_assessment->totals.backlog.expected > 100'000)
            other->setRows(m_subject, {});
    }
    if (!table)
        return;
    if (table == m_groups)
        table->setRows(m_subject, groupRows(m_assessment));
    else if (table == m_brokers)
        table->setRows(m_subject, brokerRows(m_assessment));
    else if (group && table == m_partitions)
        table->setRows(m_subject, partitionRows(m_assessment, *group));
    else if (group && table == m_members)
        table->setRows(m_subject, memberRows(m_assessment, *group));
    else if (group)
        table->setRows(m_subject, topicRows(m_assessment, *group));
}

void Dashboard::takeTab()
{
    if (m_assessment && m_connection && m_tabs->currentWidget() == m_timeline)
        presentPlots(m_series ? m_assessment->find(*m_series) : nullptr);
    refreshTab();
    if (m_tabs->currentWidget() != m_partitions)
        return;
    const std::optional<RowKey> selected = m_timeline->selected();
    m_partitions->select(selected ? rowKeyOf({selected->name, selected->partition.value_or(0)})
                                  : QString());
}

void Dashboard::showTab(int number)
{
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        if (m_tabs->isTabVisible(tab) && number-- == 0)
            m_tabs->setCurrentIndex(tab);
    }
}

void Dashboard::showTasksOrPods()
{
    for (RuntimePanel *runtime : {m_pods, m_tasks}) {
        if (m_tabs->isTabVisible(m_tabs->indexOf(runtime)))
            m_tabs->setCurrentWidget(runtime);
    }
}

void Dashboard::copy()
{
    if (TablePanel *table = currentTable())
        table->copy();
    else if (m_tabs->currentWidget() == m_records)
        m_records->copy();
    else if (m_tabs->currentWidget() == m_calculator)
        QGuiApplication::clipboard()->setText(m_calculator->text());
    else
        m_timeline->copyImage();
}

void Dashboard::save()
{
    if (TablePanel *table = currentTable())
        table->exportCsv();
    else if (m_tabs->currentWidget() == m_calculator)
        saveImageAs(this, u"%1 plan"_s.arg(m_subject), m_tabs->parentWidget()->grab().toImage());
    else if (m_tabs->currentWidget() == m_timeline)
        m_timeline->saveImage();
}

} // namespace lagwarden
