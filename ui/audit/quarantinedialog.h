// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace lagwarden {

class Banner;
class QuarantineModel;
class RecordView;

/// Lists the records skipped on one cluster, so that they can be replayed or written off.
class QuarantineDialog : public QDialog
{
    Q_OBJECT

public:
    QuarantineDialog(ClusterConnection &connection, QWidget *parent);

signals:
    /// `records` lists quarantine ids, such as `12,14-20`.
    void replayRequested(const QString &records);

private:
    void layOut();
    void list();
    QuarantineList chosen() const;
    void offerActions();
    void showCurrent();
    void settle(const std::function<Result<>(Quarantine &)> &act);

    ClusterConnection &m_connection;
    qint64 m_shownId = 0;
    Banner *m_problem;
    QLabel *m_owed;
    QCheckBox *m_showsAll;
    QuarantineModel *m_model;
    QTableView *m_table;
    QLabel *m_facts;
    RecordView *m_content;
    QLineEdit *m_reason;
    QPushButton *m_writeOff;
    QPushButton *m_forget;
    QPushButton *m_replay;
};

} // namespace lagwarden
