// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/clusterconnection.h"

#include <QWidget>

class QTabWidget;

namespace lagwarden {

class Banner;
class Headline;
class TablePanel;
class TimelinePanel;
struct Column;

/// One group, or the whole cluster: headline, notices, plots and tables.
class Dashboard : public QWidget
{
    Q_OBJECT

public:
    explicit Dashboard(QWidget *parent = nullptr);

    /// The connection has answered at least once, and has this series.
    void present(ClusterConnection *connection, const Series &series,
                 std::optional<Millis> staleFor);

    TimelinePanel *timeline() const { return m_timeline; }
    /// Shows the nth of the tabs that apply.
    void showTab(int number);
    /// The table or the plots, whichever is in front.
    void copy();
    void save();

signals:
    void groupChosen(const QString &group);

private:
    TablePanel *addTable(const QString &title, std::vector<Column> columns,
                         const QString &whenEmpty);
    void refreshTable();
    void takeTab();

    AssessmentPtr m_assessment;
    QString m_subject;
    Series m_series;
    Headline *m_headline;
    Banner *m_notices;
    QTabWidget *m_tabs;
    TimelinePanel *m_timeline;
    TablePanel *m_partitions;
    TablePanel *m_members;
    TablePanel *m_topics;
    TablePanel *m_groups;
    TablePanel *m_brokers;
};

} // namespace lagwarden
