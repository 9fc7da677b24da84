// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/shell/changemenu.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/session/remedies.h"
#include "ui/audit/auditdialog.h"
#include "ui/audit/inforcedialog.h"
#include "ui/audit/quarantinedialog.h"
#include "ui/dashboard/dashboard.h"
#include "ui/plots/plotpanel.h"
#include "ui/shell/changebanners.h"
#include "ui/shell/clusterview.h"
#include "ui/theme/widgets.h"
#include "ui/wizard/changewizard.h"

#include <QFileDialog>

namespace lagwarden {

ChangeMenu::ChangeMenu(ConnectionList &connections, ClusterView *view, QWidget *window)
    : QMenu(Tr::tr("Cha&nge"), window)
    , m_connections(connections)
    , m_view(view)
{
    const auto add = [this](const Destination &destination, QKeyCombination keys) {
        addAction(destinationText(destination), keys, this,
                  [this, destination] { open(destination); });
    };
    for (const Remedy &remedy : allRemedies()) {
        // A reset's shortcut is with those of its review and its undo, below.
        const Qt::Modifier modifier = remedy.code == u"reset" ? Qt::CTRL : spareModifier;
        if (remedy.menuKey != Qt::Key_unknown)
            add(Destination::ofRemedy(remedy.code), modifier | Qt::SHIFT | remedy.menuKey);
    }
    addSeparator();
    add(Destination::Quarantine, spareModifier | Qt::SHIFT | Qt::Key_Q);
    add(Destination::InForce, spareModifier | Qt::SHIFT | Qt::Key_F);
    addAction(Tr::tr("Switch off auto-scaling"), spareModifier | Qt::SHIFT | Qt::Key_O, this,
              [this] {
                  for (const auto &connection : m_connections.all())
                      connection->scaling().switchOff();
              });

    addSeparator();
    addAction(Tr::tr("Re&view a saved plan…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, this,
              &ChangeMenu::reviewPlan);

    addAction(Tr::tr("&Audit log, and undo…"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
              &ChangeMenu::showAudit);
    connect(view->changeBanners(), &ChangeBanners::auditRequested, this, &ChangeMenu::showAudit);
    connect(view->changeBanners(), &ChangeBanners::inForceRequested, this,
            &ChangeMenu::showInForce);
    connect(view->changeBanners(), &ChangeBanners::reviewWanted, this, &ChangeMenu::reviewRequest);
    connect(view->dashboard(), &Dashboard::changeWanted, this, &ChangeMenu::open);
    connect(view->dashboard(), &Dashboard::remedyWanted, this,
            [this](const QString &remedy, const TypedArguments &arguments) {
                startRemedy(*m_connections.current(), *findRemedy(remedy), arguments);
            });
    connect(view->dashboard(), &Dashboard::recordChangeWanted, this,
            [this](const QString &remedy, const TopicPartition &partition, qint64 offset) {
                startRemedy(*m_connections.current(), *findRemedy(remedy), {},
                            RecordPlace{partition, offset});
            });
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

bool ChangeMenu::closeWizards()
{
    return std::ranges::all_of(std::array{m_wizard, m_replay}, [](ChangeWizard *wizard) {
        if (!wizard || !wizard->isVisible() || wizard->close())
            return true;
        wizard->raise();
        wizard->activateWindow();
        return false;
    });
}

bool ChangeMenu::showWizard(const Remedy &remedy, const std::function<ChangeWizard *()> &make)
{
    QPointer<ChangeWizard> &slot = remedy.mayTakeHours ? m_replay : m_wizard;
    if (slot && slot->isOver())
        slot->close();
    if (slot && !slot->isVisible())
        delete slot;
    const bool isFree = !slot;
    if (isFree)
        slot = make();
    slot->show();
    slot->raise();
    slot->activateWindow();
    return isFree;
}

void ChangeMenu::open(const Destination &destination)
{
    if (const Remedy *remedy = findRemedy(destination.remedy))
        startRemedy(*m_connections.current(), *remedy);
    else if (destination == Destination::Quarantine)
        showQuarantine();
    else if (destination == Destination::InForce)
        showInForce();
}

void ChangeMenu::startRemedy(ClusterConnection &connection, const Remedy &remedy,
                             const TypedArguments &arguments,
                             const std::optional<RecordPlace> &record)
{
    const AssessmentPtr cluster = connection.lastAnswered();
    const std::optional<RowKey> row = m_view->dashboard()->timeline()->selected();
    ChangeWizard::Origin origin{
        .group = cluster && m_view->shown() ? cluster->find(*m_view->shown()) : nullptr,
        .chosenGroup = m_view->chosen().value_or(QString()),
        .partition = m_view->chosen() && row && row->partition
                         ? std::optional(TopicPartition{row->name, *row->partition})
                         : std::nullopt,
        .arguments = arguments};
    if (record && origin.group) {
        origin.chosenGroup = origin.group->name;
        origin.partition = record->partition;
        origin.offset = record->offset;
    }
    // Of the remedies that move offsets, only a reset lets the operator choose the group later.
    if (remedy.stopsConsumers && remedy.code != u"reset"
        && (!origin.group || origin.group->partitions.empty()))
        warn(parentWidget(), remedy.name, {Tr::tr("First choose a group that has partitions.")});
    else
        showWizard(remedy,
                   [&] { return new ChangeWizard(connection, remedy, origin, parentWidget()); });
}

void ChangeMenu::followUp(ClusterConnection &connection, const AuditEntry &entry, FollowUpKind kind)
{
    const Remedy *remedy = followUpRemedyOf(entry);
    if (!remedy)
        warn(parentWidget(), Tr::tr("Not opened"), changeFromJson(entry.plan, entry.id).failure());
    else if (showWizard(
                 *remedy,
                 [&] { return new ChangeWizard(connection, *remedy, entry, kind, parentWidget()); })
             && m_list)
        m_list->close();
}

void ChangeMenu::reviewPlan()
{
    const QString path = QFileDialog::getOpenFileName(parentWidget(), Tr::tr("Review a saved plan"),
                                                      {}, Tr::tr("Plans (*.json);;All files (*)"));
    if (!path.isEmpty())
        showReview(loadChange(path), {});
}

void ChangeMenu::reviewRequest(const ReviewRequest &request)
{
    showReview(
        changeFromJson(request.plan, Tr::tr("The plan of %1").arg(shortened(request.who, 60))),
        request);
}

void ChangeMenu::showReview(const Result<ChangePtr> &saved,
                            const std::optional<ReviewRequest> &request)
{
    if (saved)
        (new ChangeWizard(*m_connections.current(), *saved, request, parentWidget()))->show();
    else
        warn(parentWidget(), Tr::tr("Not opened"), saved.failure());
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
            [this, connection](const AuditEntry &entry, FollowUpKind kind) {
                followUp(*connection, entry, kind);
            });
    showList(audit);
}

void ChangeMenu::showQuarantine()
{
    ClusterConnection *connection = m_connections.current();
    auto *quarantine = new QuarantineDialog(*connection, parentWidget());
    connect(quarantine, &QuarantineDialog::replayRequested, this,
            [this, connection](const QString &records) {
                startRemedy(*connection, *findRemedy(u"replay"_s), {{u"records"_s, records}});
            });
    showList(quarantine);
}

void ChangeMenu::showInForce()
{
    ClusterConnection *connection = m_connections.current();
    auto *inForce = new InForceDialog(*connection, parentWidget());
    connect(inForce, &InForceDialog::undoRequested, this,
            [this, connection](const AuditEntry &entry) {
                followUp(*connection, entry, FollowUpKind::Undo);
            });
    showList(inForce);
}

} // namespace lagwarden
