// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/changemenu.h"

#include "core/base/text.h"
#include "core/remedy/planfile.h"
#include "ui/audit/auditdialog.h"
#include "ui/audit/inforcedialog.h"
#include "ui/audit/quarantinedialog.h"
#include "ui/dashboard/dashboard.h"
#include "ui/plots/timelinepanel.h"
#include "ui/remedy/remedyreview.h"
#include "ui/remedy/remedywizard.h"
#include "ui/remedy/suggestions.h"
#include "ui/reset/planreview.h"
#include "ui/reset/resetwizard.h"
#include "ui/reset/skippage.h"
#include "ui/reset/splitpage.h"
#include "ui/shell/changebanners.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/widgets.h"

#include <QFileDialog>

namespace lagwarden {

ChangeMenu::ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window)
    : QMenu(Tr::tr("Cha&nge"), window)
    , m_connections(connections)
    , m_view(view)
{
    using enum Destination;
    const auto add = [this](Destination destination, Qt::Key key) {
        addAction(destinationText(destination), spareModifier | Qt::SHIFT | key, this,
                  [this, destination] { open(destination); });
    };
    add(Skip, Qt::Key_K);
    add(Destination::Quarantine, Qt::Key_Q);
    addSeparator();
    add(Scale, Qt::Key_S);
    add(AutoScale, Qt::Key_A);
    addAction(Tr::tr("Switch off auto-scaling"), spareModifier | Qt::SHIFT | Qt::Key_O, this,
              [this] {
                  for (const auto &connection : m_connections.all())
                      connection->scaling().switchOff();
              });
    addSeparator();
    add(Retention, Qt::Key_E);
    add(Throttle, Qt::Key_T);
    add(AddPartitions, Qt::Key_P);
    add(Split, Qt::Key_L);
    addAction(Tr::tr("&Reset offsets…"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, this,
              [this] { open(Reset); });
    addSeparator();
    addAction(Tr::tr("Re&view a saved plan…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
              &ChangeMenu::reviewPlan);
    add(Destination::InForce, Qt::Key_F);
    addAction(Tr::tr("&Audit log, and undo…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
              &ChangeMenu::showAudit);
    connect(view->changeBanners(), &ChangeBanners::auditRequested, this, &ChangeMenu::showAudit);
    connect(view->changeBanners(), &ChangeBanners::inForceRequested, this,
            &ChangeMenu::showInForce);
    connect(view->dashboard(), &Dashboard::changeWanted, this, &ChangeMenu::open);
    connect(&connections, &ConnectionList::changed, this, &ChangeMenu::offerActions);
    offerActions();
}

ChangeMenu::~ChangeMenu()
{
    delete m_wizard;
    delete m_replay;
}

void ChangeMenu::offerActions()
{
    for (QAction *action : actions())
        action->setEnabled(m_connections.current() != nullptr);
}

bool ChangeMenu::closeWizard()
{
    return std::ranges::all_of(std::array{m_wizard, m_replay}, [](WizardFrame *wizard) {
        if (!wizard || !wizard->isVisible() || wizard->close())
            return true;
        wizard->raise();
        wizard->activateWindow();
        return false;
    });
}

bool ChangeMenu::makeRoom(QPointer<WizardFrame> &slot)
{
    if (slot && slot->isOver())
        slot->close();
    if (slot && !slot->isVisible())
        delete slot;
    if (slot) {
        slot->raise();
        slot->activateWindow();
    }
    return !slot;
}

void ChangeMenu::open(Destination destination)
{
    const std::map<Destination, RemedyPlan::Kind> kinds{
        {Destination::Scale, RemedyPlan::Scale},
        {Destination::AutoScale, RemedyPlan::AutoScale},
        {Destination::AddPartitions, RemedyPlan::AddPartitions},
        {Destination::Retention, RemedyPlan::Retention},
        {Destination::Throttle, RemedyPlan::Throttle}};
    ClusterConnection &connection = *m_connections.current();
    if (destination == Destination::Quarantine) {
        showQuarantine();
    } else if (destination == Destination::InForce) {
        showInForce();
    } else if (const auto kind = kinds.find(destination); kind != kinds.end()) {
        const GroupLag *group =
            m_view->shown() ? connection.lastAnswered()->find(*m_view->shown()) : nullptr;
        startRemedy(connection, kind->second, suggestedWishes(kind->second, group));
    } else {
        moveOffsets(destination);
    }
}

void ChangeMenu::moveOffsets(Destination destination)
{
    ClusterConnection &connection = *m_connections.current();
    const AssessmentPtr cluster = connection.lastAnswered();
    const GroupLag *group = m_view->shown() ? cluster->find(*m_view->shown()) : nullptr;
    if (destination != Destination::Reset && (!group || group->partitions.empty())) {
        warn(parentWidget(), destinationText(destination).chopped(1),
             {Tr::tr("First choose a group that has partitions.")});
        return;
    }
    if (!makeRoom(m_wizard))
        return;
    const std::optional<RowKey> row = m_view->dashboard()->timeline()->selected();
    const std::optional<TopicPartition> origin =
        m_view->chosen() && row && row->partition
            ? std::optional(TopicPartition{row->name, *row->partition})
            : std::nullopt;
    RequestPage *own = nullptr;
    if (destination == Destination::Skip)
        own = new SkipPage(connection, *group, origin);
    if (destination == Destination::Split)
        own = new SplitPage(group->name);
    auto *wizard = new ResetWizard(connection, parentWidget(), own);
    m_wizard = wizard;
    wizard->show();
    wizard->activateWindow();
    wizard->begin(own ? group->name : m_view->chosen().value_or(QString()), origin);
    if (!own && group && std::ranges::any_of(group->partitions, &PartitionLag::isCommitGone))
        wizard->restore(*group);
}

void ChangeMenu::startRemedy(ClusterConnection &connection, RemedyPlan::Kind kind,
                             const TypedWishes &wishes)
{
    QPointer<WizardFrame> &slot = kind == RemedyPlan::Replay ? m_replay : m_wizard;
    if (!makeRoom(slot))
        return;
    auto *wizard = new RemedyWizard(connection, kind, parentWidget());
    slot = wizard;
    wizard->begin(wishes);
    wizard->show();
    wizard->activateWindow();
}

void ChangeMenu::followUp(ClusterConnection &connection, const AuditEntry &entry,
                          ResetTarget::Mode mode)
{
    const Result<RemedyPlan> remedy = remedyFromJson(entry.plan, entry.id);
    QPointer<WizardFrame> &slot =
        remedy && remedy->kind == RemedyPlan::Replay ? m_replay : m_wizard;
    if (!makeRoom(slot))
        return;
    if (remedy) {
        auto *wizard = new RemedyWizard(connection, remedy->kind, parentWidget());
        slot = wizard;
        wizard->followUp(entry, mode == ResetTarget::Undo);
    } else {
        auto *wizard = new ResetWizard(connection, parentWidget());
        slot = wizard;
        wizard->begin({}); // Where it stays if the change cannot be followed up.
        wizard->followUp(AuditEntry(entry), mode);
    }
    slot->show();
    slot->activateWindow();
    if (m_list)
        m_list->close();
}

void ChangeMenu::reviewPlan()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Review a saved plan"),
                                                      {}, Tr::tr("Plans (*.json);;All files (*)"));
    if (path.isEmpty())
        return;
    const QString name = QDir::toNativeSeparators(path);
    const Result<QJsonObject> json = readPlanFile(path);
    const Result<ResetPlan> reset = json ? planFromJson(*json, name) : json.failure();
    const Result<RemedyPlan> remedy = json && json->contains(u"remedy")
                                          ? remedyFromJson(*json, name)
                                      : reset ? Failure()
                                              : reset.failure();
    if (reset)
        (new PlanReview(*m_connections.current(), *reset, parentWidget()))->show();
    else if (remedy)
        (new RemedyReview(*m_connections.current(), *remedy, parentWidget()))->show();
    else
        warn(parentWidget(), Tr::tr("Not opened"), remedy.failure());
}

void ChangeMenu::showList(QDialog *list)
{
    delete m_list;
    m_list = list;
    list->show();
}

void ChangeMenu::showAudit()
{
    ClusterConnection *connection = m_connections.current();
    auto *audit = new AuditDialog(*connection, parentWidget());
    connect(audit, &AuditDialog::followUpRequested, this,
            [this, connection](const AuditEntry &entry, ResetTarget::Mode mode) {
                followUp(*connection, entry, mode);
            });
    showList(audit);
}

void ChangeMenu::showQuarantine()
{
    ClusterConnection *connection = m_connections.current();
    auto *quarantine = new QuarantineDialog(*connection, parentWidget());
    connect(quarantine, &QuarantineDialog::replayRequested, this,
            [this, connection](const QString &records) {
                startRemedy(*connection, RemedyPlan::Replay, {{u"records"_s, records}});
            });
    showList(quarantine);
}

void ChangeMenu::showInForce()
{
    ClusterConnection *connection = m_connections.current();
    auto *inForce = new InForceDialog(*connection, parentWidget());
    connect(inForce, &InForceDialog::undoRequested, this,
            [this, connection](const AuditEntry &entry) {
                followUp(*connection, entry, ResetTarget::Undo);
            });
    showList(inForce);
}

} // namespace lagwarden
