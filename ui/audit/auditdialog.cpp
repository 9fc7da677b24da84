// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/audit/auditdialog.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/offsets/resetplanfile.h"
#include "core/remedy/session/auditviews.h"
#include "core/remedy/session/remedies.h"
#include "ui/reset/movetable.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"
#include "ui/wizard/plansummaryview.h"

#include <QFormLayout>
#include <QJsonDocument>
#include <QTreeWidget>

namespace lagwarden {

AuditDialog::AuditDialog(ClusterConnection &connection, QWidget *parent)
    : QDialog(parent)
    , m_changeService(connection.changeService())
    , m_problem(new Banner)
    , m_changes(new QTreeWidget)
    , m_facts(new QFormLayout)
    , m_moves(new MoveTable)
    , m_summary(new PlanSummaryView)
    , m_note(makeParagraph("secondary"))
    , m_dismiss(makeButton(Tr::tr("Leave as it is")))
    , m_finish(makeButton(Tr::tr("Finish the rest…")))
    , m_undo(makeButton(Tr::tr("Undo…")))
{
    setUpWindow(this, Tr::tr("Audit log"));
    layOut();
    tabThroughLayouts(this);
    connect(m_changes, &QTreeWidget::currentItemChanged, this, &AuditDialog::showChosen);
    connect(m_dismiss, &QPushButton::clicked, this,
            [this] { m_changeService.log(chosen()->id, {Outcome::Dismissed}); });
    for (const auto &[button, kind] :
         {std::pair(m_undo, FollowUpKind::Undo), {m_finish, FollowUpKind::Finish}})
        connect(button, &QPushButton::clicked, this,
                [this, kind] { emit followUpRequested(*chosen(), kind); });
    connect(&m_changeService, &ChangeService::auditChanged, this, &AuditDialog::list);
    connect(&connection, &ClusterConnection::closing, this, [this] { delete this; });
    list();
    m_changeService.readAudit();
}

void AuditDialog::layOut()
{
    setUpList(m_changes, Tr::tr("Changes"),
              {QString(), Tr::tr("Cluster"), Tr::tr("Group or topic"), Tr::tr("What"),
               Tr::tr("Who"), Tr::tr("Reviewer"), Tr::tr("Outcome")});
    onZoneChange(this, [this] { list(); });
    m_facts->setContentsMargins(8, 8, 8, 0);
    m_facts->setHorizontalSpacing(14);

    QPushButton *csv = makeButton(Tr::tr("Export CSV…"));
    QPushButton *json = makeButton(Tr::tr("Export JSON…"));
    connect(csv, &QPushButton::clicked, this,
            [this] { saveAs(this, u"audit"_s, u"csv"_s, auditCsv(m_changeService.entries())); });
    connect(json, &QPushButton::clicked, this, [this] {
        saveAs(this, u"audit"_s, u"json"_s,
               QJsonDocument(auditJson(m_changeService.entries())).toJson());
    });

    QFrame *top = makePanel();
    (new QVBoxLayout(top))->addWidget(m_changes);
    QFrame *bottom = makePanel();
    makeRow({.owner = bottom, .margins = {9, 9, 9, 9}},
            {{makeScrolling(m_facts), 4}, {m_moves, 5}, {m_summary, 5}});
    auto *buttons = makeRow({}, {csv, json, Gap{8}, {m_note, 1}, m_dismiss, m_finish, m_undo});
    makeColumn({.owner = this, .margins = {12, 12, 12, 12}},
               {m_problem, {top, 2}, {bottom, 3}, buttons});
    resizeWithinScreen(this, {1200, 700});
}

const AuditEntry *AuditDialog::chosen() const
{
    const QTreeWidgetItem *item = m_changes->currentItem();
    const std::vector<AuditEntry> &entries = m_changeService.entries();
    const auto found = std::ranges::find(
        entries, item ? item->data(0, Qt::UserRole).toString() : QString(), &AuditEntry::id);
    return found == entries.end() ? nullptr : &*found;
}

void AuditDialog::list()
{
    m_changes->headerItem()->setText(0, Tr::tr("Time, %1").arg(zoneTitle()));
    const std::optional<Failure> &problem = m_changeService.problem();
    m_problem->setNotices(
        problem ? std::vector<Notice>{{Severity::Critical, problem->what, problem->next}}
                : std::vector<Notice>());
    const QString former = chosen() ? chosen()->id : QString();
    QTreeWidgetItem *current = nullptr;
    m_changes->clear();
    for (const AuditEntry &entry : m_changeService.entries()) {
        auto *item = new QTreeWidgetItem(
            m_changes, {formatLocal(entry.at, u"yyyy-MM-dd HH:mm:ss"_s), clusterText(entry),
                        printable(entry.subject), whatText(entry), printable(entry.who),
                        reviewText(entry), outcomeText(entry)});
        item->setData(0, Qt::UserRole, entry.id);
        if (severityOf(entry) != Severity::Normal)
            item->setForeground(item->columnCount() - 1, theme().colorOf(severityOf(entry)));
        if (former.isEmpty() ? !current && entry.isUnfinished() && m_changeService.isHere(entry)
                             : entry.id == former)
            current = item;
    }
    for (int column = 0; column + 1 < m_changes->columnCount(); ++column) {
        m_changes->resizeColumnToContents(column);
        m_changes->setColumnWidth(column, std::min(260, m_changes->columnWidth(column) + 10));
    }
    m_changes->setCurrentItem(current ? current : m_changes->topLevelItem(0));
    showChosen();
}

void AuditDialog::showChosen()
{
    const AuditEntry *entry = chosen();
    while (m_facts->rowCount() > 0)
        m_facts->removeRow(0);
    const Result<ResetPlan> plan = entry ? planFromJson(entry->plan, entry->id) : Failure();
    m_moves->setPlan(plan ? *plan : ResetPlan(),
                     entry ? verdictsOf(resultsOf(*entry)) : MoveModel::Verdicts());
    const Result<ChangePtr> remedy =
        entry && !entry->movesOffsets() ? changeFromJson(entry->plan, entry->id) : Failure();
    m_summary->present(remedy ? *remedy : nullptr);
    m_summary->setVisible(bool(remedy));
    m_moves->setVisible(!remedy);
    const bool isOpen = entry && m_changeService.isHere(*entry);
    m_undo->setEnabled(isOpen && entry->mayBeUndone());
    m_finish->setText(entry && entry->awaitsSecondHalf() ? Tr::tr("Start the consumers") + u'…'
                                                         : Tr::tr("Finish the rest…"));
    m_finish->setVisible(isOpen && mayBeFinished(*entry));
    m_dismiss->setVisible(entry && entry->isUnfinished());
    m_note->setText(!entry ? Tr::tr("No change has been made from this computer.")
                    : !m_changeService.isHere(*entry)
                        ? Tr::tr("To undo this change, open its cluster.")
                    : entry->isUnfinished() ? unfinishedText(*entry)
                                            : QString());
    if (!entry)
        return;
    for (const auto &[label, value] : factsOf(*entry)) {
        QLabel *text = makeParagraph("", value);
        m_facts->addRow(makeLabel(label, "secondary"), text);
    }
}

} // namespace lagwarden
