// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/workspace/clusterconnection.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace lagwarden {

/// The temporary changes on one cluster that someone has yet to undo, or to keep for good.
class InForceDialog : public QDialog
{
    Q_OBJECT

public:
    InForceDialog(ClusterConnection &connection, QWidget *parent);

signals:
    void undoRequested(const lagwarden::AuditEntry &entry);

private:
    void list();
    const InForce *chosen() const;
    void offerActions();

    ChangeService &m_changeService;
    QTreeWidget *m_changes;
    QLabel *m_note;
    QPushButton *m_end;
    QPushButton *m_undo;
};

} // namespace lagwarden
