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
class Segments;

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
    Quarantined current() const;
    void offerActions();
    void showCurrent();
    void showContent(bool isOriginal);
    void repairCurrent();
    void settle(const std::function<Result<>(Quarantine &)> &act);

    ClusterConnection &m_connection;
    std::pair<qint64, QByteArray>
        m_shown; ///< The id of the record on show, and its repair's digest.
    bool m_isRepairing = false;
    Banner *m_problem;
    QLabel *m_owed;
    QCheckBox *m_showsAll;
    QuarantineModel *m_model;
    QTableView *m_table;
    QLabel *m_facts;
    Segments *m_versions;
    RecordView *m_content;
    QLineEdit *m_reason;
    QPushButton *m_writeOff;
    QPushButton *m_forget;
    QPushButton *m_repair;
    QPushButton *m_replay;
};

} // namespace lagwarden
