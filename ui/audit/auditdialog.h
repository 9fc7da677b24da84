// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QDialog>

class QFormLayout;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace lagwarden {

class Banner;
class PlanSummaryView;
class MoveTable;

/// Lists every change made from this computer. Those to this cluster can be undone or finished.
class AuditDialog : public QDialog
{
    Q_OBJECT

public:
    AuditDialog(ClusterConnection &connection, QWidget *parent);

signals:
    void followUpRequested(const lagwarden::AuditEntry &entry, lagwarden::FollowUpKind kind);

private:
    void layOut();
    void list();
    void showChosen();
    const AuditEntry *chosen() const;

    ChangeService &m_changeService;
    Banner *m_problem;
    QTreeWidget *m_changes;
    QFormLayout *m_facts;
    MoveTable *m_moves;
    PlanSummaryView *m_summary;
    QLabel *m_note;
    QPushButton *m_dismiss;
    QPushButton *m_finish;
    QPushButton *m_undo;
};

} // namespace lagwarden
