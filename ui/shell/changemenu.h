// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/connectionlist.h"
#include "core/remedy/resetplan.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class AuditDialog;
class ClusterView;
class ResetWizard;

/// The commands that change a cluster, or look into changes. One wizard is open at a time.
class ChangeMenu : public QMenu
{
    Q_OBJECT

public:
    ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window);

    ~ChangeMenu() override;

    /// False when the wizard stays, to finish a write or to say that consumers are down.
    bool closeWizard();
    /// For the group on show.
    void startReset();

private:
    void offerActions();
    /// Null when one is open already, which is then brought forward.
    ResetWizard *openWizard(ClusterConnection &connection);
    void reviewPlan();
    void showAudit();

    ConnectionList &m_connections;
    ClusterView *m_view;
    QPointer<ResetWizard> m_wizard;
    QPointer<AuditDialog> m_audit;
};

} // namespace lagwarden
