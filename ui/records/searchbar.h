// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace lagwarden {

class RecordView;

/// The fields for a search of a group's topics, or for a count of dead letters. It runs either,
/// and fills the view as results come.
class SearchBar : public QWidget
{
    Q_OBJECT

public:
    explicit SearchBar(RecordView &view);

    /// The fields for the range, which the caller lays out under the others.
    QWidget *rangeRow() const { return m_rangeRow; }
    /// Begins afresh. The browser's earlier request must have been cancelled.
    void open(ClusterConnection &connection, const QString &group, bool countsDeadLetters);

    static constexpr qint64 maxResults = 500;

signals:
    void told(const QString &status);

private:
    Result<SearchRequest> request() const;
    void start();
    void take(const SearchNews &news);
    void setRunning(bool isRunning);

    RecordView &m_view;
    QPointer<ClusterConnection> m_connection;
    QString m_group;
    bool m_countsDeadLetters = false;
    bool m_isRunning = false;
    QComboBox *m_kinds;
    QLineEdit *m_text;
    QLineEdit *m_topic;
    QPushButton *m_go;
    QWidget *m_rangeRow;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QComboBox *m_budgets;
};

} // namespace lagwarden
