// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/records/repair.h"
#include "core/workspace/clusterconnection.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace lagwarden {

/// Edits a quarantined record's key and value, and keeps the result once it fits its schema.
class RepairDialog : public QDialog
{
    Q_OBJECT

public:
    /// `record` is the whole of its latest version.
    RepairDialog(ClusterConnection &connection, const Quarantined &entry, const Record &record,
                 QWidget *parent);

private:
    void take(const RecordRepair &repair);
    void check();
    void keep(const std::optional<Record> &repaired);
    void showProblem(const Failure &problem);

    ClusterConnection &m_connection;
    Quarantined m_entry;
    std::optional<RecordRepair> m_repair;
    QComboBox *m_models;
    QPlainTextEdit *m_key;
    QPlainTextEdit *m_value;
    QPlainTextEdit *m_example;
    QLabel *m_problem;
    QPushButton *m_keep;
};

} // namespace lagwarden
