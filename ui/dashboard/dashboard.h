// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/parameters.h"
#include "core/runbook/teamfiles.h"
#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>

class QPushButton;
class QTabWidget;

namespace lagwarden {

class Banner;
class CalculatorPanel;
class Headline;
class RecordsPanel;
class RuntimePanel;
class SubjectLabel;
class TablePanel;
class PlotPanel;
class VerdictBanner;
struct Column;

/// Shows one group or the whole cluster: the verdict, headline, notices and tabs.
class Dashboard : public QWidget
{
    Q_OBJECT

public:
    explicit Dashboard(QWidget *parent = nullptr);

    /// The connection must have answered at least once, and must have this series.
    void present(ClusterConnection *connection, const Series &series,
                 std::optional<Millis> staleFor);

    PlotPanel *timeline() const { return m_timeline; }
    /// Shows a tab by its number from 0, counting only the visible ones.
    void showTab(int number);
    /// Does nothing for a group that has neither.
    void showTasksOrPods();
    /// Opens the tab that a checklist item calls for, at the partition that is in trouble.
    void open(Destination::View destination);
    void setTeam(const TeamFilesPtr &team) { m_team = team; }
    /// Marks the latched data losses and offset jumps of the group on show as seen.
    void acknowledge();
    /// Counts the dismissed topics of the group on show again.
    void restoreTopics();
    void copyVerdict() const;
    void copy();
    void save();

signals:
    void groupChosen(const QString &group);
    void changeWanted(const lagwarden::Destination &destination);
    void remedyWanted(const QString &remedy, const lagwarden::TypedArguments &arguments);
    void recordChangeWanted(const QString &remedy, const lagwarden::TopicPartition &partition,
                            qint64 offset);

private:
    TablePanel *addTable(const QString &title, std::vector<Column> columns,
                         const QString &whenEmpty);
    void connectVerdict();
    void presentPlots(const GroupLag *group);
    void offerTabs(const GroupLag *group);
    /// Null unless the tab on show has a table.
    TablePanel *currentTable() const;
    void refreshTab();
    void takeTab();

    AssessmentPtr m_assessment;
    TeamFilesPtr m_team = std::make_shared<const TeamFiles>();
    QString m_subject;
    Series m_series;
    QPointer<ClusterConnection> m_connection;
    std::optional<Millis> m_staleFor;
    VerdictBanner *m_verdict;
    SubjectLabel *m_subjectLabel;
    Headline *m_headline;
    Banner *m_notices;
    QPushButton *m_countAgain;
    QTabWidget *m_tabs;
    PlotPanel *m_timeline;
    RecordsPanel *m_records;
    CalculatorPanel *m_calculator;
    RuntimePanel *m_tasks;
    RuntimePanel *m_pods;
    TablePanel *m_partitions;
    TablePanel *m_members;
    TablePanel *m_topics;
    TablePanel *m_groups;
    TablePanel *m_brokers;
};

} // namespace lagwarden
