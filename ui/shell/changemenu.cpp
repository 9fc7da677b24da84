// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/changemenu.h"

#include "core/base/text.h"
#include "core/remedy/planfile.h"
#include "ui/audit/auditdialog.h"
#include "ui/dashboard/dashboard.h"
#include "ui/plots/timelinepanel.h"
#include "ui/reset/planreview.h"
#include "ui/reset/resetwizard.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/widgets.h"

#include <QFileDialog>

namespace lagwarden {

ChangeMenu::ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window)
    : QMenu(Tr::tr("Ch&ange"), window)
    , m_connections(connections)
    , m_view(view)
{
    addAction(Tr::tr("&Reset offsets…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this,
              &ChangeMenu::startReset);
    addAction(Tr::tr("Re&view a saved plan…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
              &ChangeMenu::reviewPlan);
    addAction(Tr::tr("&Audit log, and undo…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
              &ChangeMenu::showAudit);
    connect(view, &ClusterView::auditRequested, this, &ChangeMenu::showAudit);
    connect(view->dashboard(), &Dashboard::resetWanted, this, &ChangeMenu::startReset);
    connect(&connections, &ConnectionList::changed, this, &ChangeMenu::offerActions);
    offerActions();
}

ChangeMenu::~ChangeMenu()
{
    delete m_wizard;
}

void ChangeMenu::offerActions()
{
    for (QAction *action : actions())
        action->setEnabled(m_connections.current() != nullptr);
}

bool ChangeMenu::closeWizard()
{
    if (!m_wizard || !m_wizard->isVisible() || m_wizard->close())
        return true;
    m_wizard->raise();
    m_wizard->activateWindow();
    return false;
}

ResetWizard *ChangeMenu::openWizard(ClusterConnection &connection)
{
    if (m_wizard && m_wizard->step() == ResetWizard::Verify)
        m_wizard->close();
    if (m_wizard && !m_wizard->isVisible())
        delete m_wizard;
    const bool isNew = !m_wizard;
    if (isNew)
        m_wizard = new ResetWizard(connection, parentWidget());
    m_wizard->show();
    m_wizard->raise();
    m_wizard->activateWindow();
    return isNew ? m_wizard.data() : nullptr;
}

void ChangeMenu::startReset()
{
    const std::optional<RowKey> row = m_view->dashboard()->timeline()->selected();
    const bool isPartition = m_view->chosen() && row && row->partition;
    if (ResetWizard *wizard = openWizard(*m_connections.current()))
        wizard->begin(m_view->chosen().value_or(QString()),
                      isPartition ? std::optional(TopicPartition{row->name, *row->partition})
                                  : std::nullopt);
}

void ChangeMenu::reviewPlan()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Review a saved plan"),
                                                      {}, Tr::tr("Plans (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    if (const Result<ResetPlan> plan = loadPlan(path))
        (new PlanReview(*m_connections.current(), *plan, parentWidget()))->show();
    else
        warn(parentWidget(), Tr::tr("Not opened"), plan.failure());
}

void ChangeMenu::showAudit()
{
    delete m_audit;
    ClusterConnection *connection = m_connections.current();
    m_audit = new AuditDialog(*connection, parentWidget());
    connect(m_audit, &AuditDialog::followUpRequested, this,
            [this, connection](const AuditEntry &entry, ResetTarget::Mode mode) {
                if (ResetWizard *wizard = openWizard(*connection)) {
                    wizard->begin({}); // Where it stays if the change cannot be followed up.
                    wizard->followUp(AuditEntry(entry), mode);
                    m_audit->close();
                }
            });
    m_audit->show();
}

} // namespace lagwarden
