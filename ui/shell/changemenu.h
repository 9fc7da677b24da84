// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/connectionlist.h"
#include "core/remedy/cures/remedyplan.h"
#include "core/remedy/cures/wishes.h"
#include "core/remedy/resetplan.h"
#include "core/runbook/checklist.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class ClusterView;
class WizardFrame;

/// The commands that change a cluster, or look into changes. One wizard is open at a time, and a
/// replay beside it, since that may take hours.
class ChangeMenu : public QMenu
{
    Q_OBJECT

public:
    ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window);
    ~ChangeMenu() override;

    /// False when a wizard stays, to finish a write or to say that consumers are down.
    bool closeWizard();
    /// A reset or a remedy, for the group on show.
    void open(Destination destination);

private:
    void offerActions();
    /// False when one is open already, which is then brought forward.
    static bool makeRoom(QPointer<WizardFrame> &slot);
    void moveOffsets(Destination destination);
    void startRemedy(ClusterConnection &connection, RemedyPlan::Kind kind,
                     const TypedWishes &wishes);
    void followUp(ClusterConnection &connection, const AuditEntry &entry, ResetTarget::Mode mode);
    void reviewPlan();
    void showAudit();
    void showQuarantine();
    void showInForce();
    void showList(QDialog *list);

    ConnectionList &m_connections;
    ClusterView *m_view;
    QPointer<WizardFrame> m_wizard;
    QPointer<WizardFrame> m_replay;
    QPointer<QDialog> m_list;
};

} // namespace lagwarden
