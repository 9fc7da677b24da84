// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/change/parameters.h"
#include "core/change/remedyplan.h"
#include "core/runbook/checklist.h"
#include "core/workspace/connectionlist.h"

#include <QMenu>
#include <QPointer>

namespace lagwarden {

class ClusterView;
class ChangeWizard;

/// The commands that change a cluster, or look into changes. One wizard is open at a time, and a
/// replay beside it, since that may take hours.
class ChangeMenu : public QMenu
{
    Q_OBJECT

public:
    ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window);
    ~ChangeMenu() override;

    /// Returns false if a wizard stays open, to finish a write or to say that consumers are down.
    bool closeWizards();
    /// Opens a remedy's wizard for the group on show, the quarantine, or the changes in force.
    void open(const Destination &destination);

private:
    void offerActions();
    /// Shows the wizard that `make` gives. If one is open already, that is brought forward instead.
    bool showWizard(const Remedy &remedy, const std::function<ChangeWizard *()> &make);
    void startRemedy(ClusterConnection &connection, const Remedy &remedy,
                     const TypedArguments &arguments = {},
                     const std::optional<RecordPlace> &record = {});
    void followUp(ClusterConnection &connection, const AuditEntry &entry, FollowUpKind kind);
    void reviewPlan();
    void reviewRequest(const ReviewRequest &request);
    void showReview(const Result<ChangePtr> &saved, const std::optional<ReviewRequest> &request);
    void showAudit();
    void showQuarantine();
    void showInForce();
    void showList(QDialog *list);

    ConnectionList &m_connections;
    ClusterView *m_view;
    QPointer<ChangeWizard> m_wizard;
    QPointer<ChangeWizard> m_replay;
    QPointer<QDialog> m_list;
};

} // namespace lagwarden
