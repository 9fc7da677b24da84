// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/audit/quarantinedialog.h"

#include "core/assessment/wording.h"
#include "core/base/datetime.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/quarantine/quarantineviews.h"
#include "core/remedy/quarantine/recordcopy.h"
#include "ui/audit/quarantinemodel.h"
#include "ui/audit/repairdialog.h"
#include "ui/records/recordview.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/tables.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace lagwarden {

QuarantineDialog::QuarantineDialog(ClusterConnection &connection, QWidget *parent)
    : QDialog(parent)
    , m_connection(connection)
    , m_problem(new Banner)
    , m_owed(makeLabel({}, "title"))
    , m_showsAll(new QCheckBox(Tr::tr("Also show those that are no longer owed")))
    , m_model(new QuarantineModel(this))
    , m_table(new QTableView)
    , m_facts(makeParagraph("secondary"))
    , m_versions(
          new Segments({Tr::tr("Repaired"), Tr::tr("Original")}, Tr::tr("Which version to show")))
    , m_content(new RecordView)
    , m_reason(
          makeField(Tr::tr("Why they need no replay"), Tr::tr("Why the selected need no replay")))
    , m_writeOff(makeButton(Tr::tr("Write off")))
    , m_forget(makeButton(Tr::tr("Erase from this computer")))
    , m_repair(makeButton(Tr::tr("Repair…")))
    , m_replay(makeButton({}, "primary"))
{
    setUpWindow(this, Tr::tr("Quarantine of %1").arg(displayName(connection.target())));
    layOut();
    tabThroughLayouts(this);
    connect(m_showsAll, &QCheckBox::clicked, this, &QuarantineDialog::list);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &QuarantineDialog::offerActions);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &QuarantineDialog::showCurrent);
    connect(m_reason, &QLineEdit::textEdited, this, &QuarantineDialog::offerActions);
    connect(m_writeOff, &QPushButton::clicked, this, [this] {
        settle([entries = chosen(), who = operatorName(), reason = m_reason->text()](
                   Quarantine &quarantine) { return writeOff(quarantine, entries, who, reason); });
        m_reason->clear();
    });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        settle(
            [entries = chosen()](Quarantine &quarantine) { return forget(quarantine, entries); });
    });
    connect(m_repair, &QPushButton::clicked, this, &QuarantineDialog::repairCurrent);
    connect(m_versions, &Segments::chosen, this, [this](int index) { showContent(index == 1); });
    connect(m_replay, &QPushButton::clicked, this, [this] {
        std::set<qint64> ids;
        for (const Quarantined &entry : chosen())
            ids.insert(entry.id);
        emit replayRequested(spellRecordIds(ids));
    });
    connect(&connection.changeService(), &ChangeService::auditChanged, this,
            &QuarantineDialog::list);
    connect(&connection, &ClusterConnection::closing, this, [this] { delete this; });
    list();
    connection.changeService().readAudit();
}

void QuarantineDialog::layOut()
{
    m_table->setObjectName("quarantined");
    m_table->setModel(m_model);
    m_table->setAccessibleName(Tr::tr("Quarantined records"));
    m_table->setWordWrap(false);
    setUpRows(m_table, 26);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_content->showDetailOnly();

    auto *heading = makeRow({}, {{m_owed, 1}, m_showsAll});
    QFrame *top = makePanel();
    (new QVBoxLayout(top))->addWidget(m_table);
    QFrame *bottom = makePanel();
    makeRow({.owner = bottom, .margins = {9, 9, 9, 9}},
            {{makeColumn({}, {m_facts, Stretch{1}, {m_versions, 0, Qt::AlignLeft}}), 2},
             {m_content, 3}});
    auto *buttons =
        makeRow({}, {{m_reason, 1}, m_writeOff, m_forget, Stretch{1}, m_repair, m_replay});
    makeColumn({.owner = this, .margins = {12, 12, 12, 12}},
               {m_problem, heading, {top, 3}, {bottom, 2}, buttons});
    resizeWithinScreen(this, {1100, 680});
}

void QuarantineDialog::list()
{
    const std::optional<Failure> &problem = m_connection.changeService().problem();
    m_problem->setNotices(
        problem ? std::vector<Notice>{{Severity::Critical, problem->what, problem->next}}
                : std::vector<Notice>());
    QuarantineList entries = m_connection.changeService().quarantined();
    const auto owed = std::ranges::count_if(entries, &Quarantined::isOwed);
    m_owed->setText(problem     ? Tr::tr("What is owed is not known")
                    : owed == 0 ? Tr::tr("Nothing is owed")
                                : Tr::tr("Owed: %1").arg(recordCountText(owed)));
    if (!m_showsAll->isChecked())
        std::erase_if(entries, [](const Quarantined &entry) { return !entry.isOwed(); });
    if (m_model->setEntries(std::move(entries))) {
        for (int column = 0; column + 1 < m_model->columnCount(); ++column)
            m_table->setColumnWidth(
                column,
                std::min(280, std::max(m_table->horizontalHeader()->sectionSizeHint(column),
                                       static_cast<QAbstractItemView *>(m_table)->sizeHintForColumn(
                                           column))
                                  + 16));
        const auto &shown = m_model->entries();
        const auto bad = std::ranges::find(shown, true, &Quarantined::isPoison);
        m_table->selectionModel()->setCurrentIndex(
            m_model->index(bad == shown.end() ? 0 : int(bad - shown.begin()), 0),
            QItemSelectionModel::NoUpdate);
    }
    offerActions();
    showCurrent();
}

/// With no selection, it returns all the records that are owed.
QuarantineList QuarantineDialog::chosen() const
{
    QuarantineList entries;
    for (const QItemSelectionRange &range : m_table->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            entries.push_back(m_model->entries().at(row));
    }
    if (entries.empty())
        std::ranges::copy_if(m_model->entries(), std::back_inserter(entries), &Quarantined::isOwed);
    return entries;
}

void QuarantineDialog::offerActions()
{
    const QuarantineList entries = chosen();
    const bool hasSelection = m_table->selectionModel()->hasSelection();
    const bool areOwed = !entries.empty() && std::ranges::all_of(entries, &Quarantined::isOwed);
    m_replay->setText(areOwed ? Tr::tr("Replay %1…").arg(recordCountText(std::ssize(entries)))
                              : Tr::tr("Replay…"));
    m_replay->setEnabled(areOwed);
    m_writeOff->setEnabled(hasSelection && areOwed && !m_reason->text().trimmed().isEmpty());
    m_forget->setVisible(m_showsAll->isChecked());
    m_forget->setEnabled(hasSelection && std::ranges::none_of(entries, &Quarantined::isOwed));
}

Quarantined QuarantineDialog::current() const
{
    const int row = m_table->currentIndex().row();
    return row < 0 ? Quarantined() : m_model->entries().at(row);
}

void QuarantineDialog::showCurrent()
{
    const int row = m_table->currentIndex().row();
    const Quarantined entry = current();
    const Result<> mayRepair = checkMayRepair(m_connection.target().profile);
    m_repair->setEnabled(row >= 0 && entry.isOwed() && mayRepair);
    m_repair->setToolTip(mayRepair ? QString() : mayRepair.failure().text());
    if (const auto now = std::pair(entry.id, entry.repairDigest);
        std::exchange(m_shown, now) == now && row >= 0)
        return;
    m_versions->setVisible(entry.isRepaired());
    m_content->clear();
    if (row < 0) {
        m_facts->setText(Tr::tr("A skip puts the records that it passes over here, until they are "
                                "replayed or written off."));
        return;
    }
    QStringList lines{Tr::tr("Record %1 was skipped by %2 at %3, in change %4.")
                          .arg(QString::number(entry.id), printable(entry.who),
                               formatDateTime(entry.at / 1s * 1s), entry.change),
                      Tr::tr("Reason: %1").arg(shortened(entry.reason, 300))};
    if (entry.stuckSince)
        lines << Tr::tr("Stuck since %1, or earlier.")
                     .arg(formatDateTime(*entry.stuckSince / 1s * 1s));
    if (entry.deadLetter)
        lines << Tr::tr("Dead letter: %1.").arg(placeText(*entry.deadLetter));
    if (entry.isRepaired())
        lines << Tr::tr("Repaired by %1.").arg(printable(entry.repairedBy));
    m_facts->setText(lines.join(u'\n'));
    showContent(false);
}

void QuarantineDialog::showContent(bool isOriginal)
{
    const Quarantined entry = current();
    m_versions->setCurrent(isOriginal ? 1 : 0);
    if (!entry.isLocal && !m_connection.target().profile.readsRecords)
        return;
    const auto show = [this, wanted = m_shown](const ShownRecord &shown) {
        if (wanted == m_shown)
            m_content->setRecords({shown});
    };
    m_connection.changeService().ask(
        [entry, isOriginal](WritePath &path, const std::stop_token &stop) {
            CopyReader copies(path);
            return isOriginal ? copies.read(entry, stop) : copies.readLatest(entry, stop);
        },
        this,
        [this, show, id = entry.id, origin = entry.origin.partition](const Result<Record> &record) {
            if (id != m_shown.first)
                return;
            if (!record)
                return m_facts->setText(m_facts->text() + u'\n' + record.failure().text());
            show({origin,
                  cutTo(*record, ShownRecord::shownBytes),
                  {RecordFormat::Bytes},
                  {RecordFormat::Bytes}});
            // A repair that is open has the browser.
            if (m_connection.quarantineRecords().isAllowed() && !m_isRepairing)
                m_connection.quarantineRecords().ask(
                    [origin, whole = *record](ClusterInspector &, Decoder &decoder,
                                              const std::stop_token &) {
                        return ShownRecord::of(origin, whole, UsualFormat::Any, decoder);
                    },
                    this, show);
        });
}

void QuarantineDialog::repairCurrent()
{
    m_connection.changeService().ask(
        [entry = current()](WritePath &path, const std::stop_token &stop) {
            return CopyReader(path).readLatest(entry, stop);
        },
        this,
        [this, entry = current()](const Result<Record> &record) {
            if (!record)
                return warn(this, windowTitle(), record.failure());
            if (std::exchange(m_isRepairing, true))
                return;
            auto *repair = new RepairDialog(m_connection, entry, *record, this);
            connect(repair, &QDialog::finished, this, [this] {
                m_isRepairing = false;
                showContent(false);
            });
            repair->show();
        });
}

void QuarantineDialog::settle(const std::function<Result<>(Quarantine &)> &act)
{
    m_connection.changeService().ask(
        [act](WritePath &path, const auto &) { return act(path.store<Quarantine>()); }, this,
        [this](const Result<> &done) {
            m_connection.changeService().readAudit();
            if (!done)
                warn(this, windowTitle(), done.failure());
        });
}

} // namespace lagwarden
