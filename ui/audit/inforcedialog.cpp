// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/audit/inforcedialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/scaling/arming.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QTreeWidget>

namespace lagwarden {

InForceDialog::InForceDialog(ClusterConnection &connection, QWidget *parent)
    : QDialog(parent)
    , m_changeService(connection.changeService())
    , m_changes(new QTreeWidget)
    , m_note(makeParagraph("secondary"))
    , m_end(makeButton({}))
    , m_undo(makeButton(Tr::tr("Undo…"), "primary"))
{
    setUpWindow(this, Tr::tr("Changes in force on %1").arg(displayName(connection.target())));
    setUpList(m_changes, Tr::tr("Changes in force"), {QString(), Tr::tr("Who"), Tr::tr("What")});
    onZoneChange(this, [this] { list(); });
    m_changes->setColumnWidth(0, 150);
    m_changes->setColumnWidth(1, 130);
    QFrame *panel = makePanel();
    (new QVBoxLayout(panel))->addWidget(m_changes);
    auto *buttons = makeRow({}, {{m_note, 1}, m_end, m_undo});
    makeColumn({.owner = this, .margins = {12, 12, 12, 12}}, {{panel, 1}, buttons});
    resizeWithinScreen(this, {900, 340});

    connect(m_changes, &QTreeWidget::currentItemChanged, this, &InForceDialog::offerActions);
    connect(m_end, &QPushButton::clicked, this,
            [this] { m_changeService.log(chosen()->entry.id, endingEvent(Ending::ByOperator)); });
    connect(m_undo, &QPushButton::clicked, this, [this] {
        emit undoRequested(AuditEntry(
            *std::ranges::find(m_changeService.entries(), chosen()->undoId, &AuditEntry::id)));
    });
    connect(&m_changeService, &ChangeService::auditChanged, this, &InForceDialog::list);
    connect(&connection, &ClusterConnection::closing, this, [this] { delete this; });
    list();
}

const InForce *InForceDialog::chosen() const
{
    const QTreeWidgetItem *item = m_changes->currentItem();
    const std::vector<InForce> &changes = m_changeService.inForce();
    const auto found =
        std::ranges::find(changes, item ? item->data(0, Qt::UserRole).toString() : QString(),
                          [](const InForce &change) { return change.entry.id; });
    return found == changes.end() ? nullptr : &*found;
}

void InForceDialog::list()
{
    m_changes->headerItem()->setText(0, Tr::tr("Since, %1").arg(zoneTitle()));
    const QString former = chosen() ? chosen()->entry.id : QString();
    m_changes->clear();
    for (const auto &[entry, undoId, text] : m_changeService.inForce()) {
        auto *item = new QTreeWidgetItem(
            m_changes, {formatLocal(entry.at, u"yyyy-MM-dd HH:mm"_s), printable(entry.who), text});
        item->setData(0, Qt::UserRole, entry.id);
        if (entry.id == former || !m_changes->currentItem())
            m_changes->setCurrentItem(item);
    }
    offerActions();
}

void InForceDialog::offerActions()
{
    const InForce *change = chosen();
    m_undo->setEnabled(change && !change->undoId.isEmpty());
    m_end->setEnabled(change != nullptr);
    m_end->setText(change && isArmed(change->entry)           ? Tr::tr("Switch off")
                   : change && change->entry.kind == u"split" ? Tr::tr("The catch-up group is over")
                                                              : Tr::tr("Keep it for good"));
    m_note->setText(m_changeService.problem() ? m_changeService.problem()->text()
                    : change ? Tr::tr("Reason: %1").arg(shortened(change->entry.reason, 200))
                             : Tr::tr("No temporary change made from this computer is in force."));
}

} // namespace lagwarden
