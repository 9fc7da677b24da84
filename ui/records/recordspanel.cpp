// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/records/recordspanel.h"

#include "core/analysis/lag.h"
#include "core/analysis/queueplace.h"
#include "core/assessment/wording.h"
#include "core/base/count.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/records/recordtext.h"
#include "core/remedy/quarantine/skipplan.h"
#include "ui/records/recordview.h"
#include "ui/records/searchbar.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>
#include <cmath>

namespace lagwarden {

RecordsPanel::RecordsPanel(QWidget *parent)
    : QWidget(parent)
    , m_modes(new Segments(
          {Tr::tr("Records"), Tr::tr("Search"), Tr::tr("Keys"), Tr::tr("Dead letters")},
          Tr::tr("What to read")))
    , m_partitions(new QComboBox)
    , m_offset(new QLineEdit)
    , m_fromCommit(makeButton(Tr::tr("From the commit")))
    , m_next(makeButton(Tr::tr("Next page")))
    , m_toSuspect(makeButton(Tr::tr("To the suspect")))
    , m_status(makeParagraph("secondary"))
    , m_view(new RecordView)
    , m_search(new SearchBar(*m_view))
    , m_browseRow(new QWidget)
    , m_place(makeParagraph("secondary"))
    , m_skip(makeButton(Tr::tr("Skip it…")))
    , m_reset(makeButton(Tr::tr("Reset to it…")))
{
    m_status->setObjectName("recordsStatus");
    m_partitions->setAccessibleName(Tr::tr("Partition"));
    m_partitions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_partitions->setMaximumWidth(260);
    m_partitions->setMinimumWidth(120);
    m_offset->setObjectName("offset");
    m_offset->setAccessibleName(Tr::tr("Offset"));
    m_offset->setPlaceholderText(Tr::tr("Offset, then Enter"));
    m_offset->setMaxLength(40);
    m_offset->setMaximumWidth(150);
    m_place->setObjectName("queuePlace");
    makeRow({.owner = m_browseRow, .spacing = 8},
            {m_partitions, m_offset, m_fromCommit, m_toSuspect, m_next, Stretch{}});
    m_tools = new QGridLayout;
    m_tools->setSpacing(8);
    m_tools->setColumnStretch(1, 1);
    m_tools->addWidget(m_modes, 0, 0);
    m_fields = new QWidget;
    makeRow({.owner = m_fields}, {m_browseRow, m_search});
    m_tools->addWidget(m_fields, 1, 0, 1, 2);
    makeColumn({.owner = this, .margins = {16, 10, 16, 8}},
               {m_tools, m_search->rangeRow(), m_status, {m_view, 1}});
    m_view->side()->addWidget(m_place);
    m_view->side()->addLayout(makeRow({.spacing = 8}, {m_skip, m_reset, Stretch{}}));
    for (QWidget *later : std::initializer_list<QWidget *>{m_search, m_search->rangeRow(),
                                                           m_toSuspect, m_skip, m_reset})
        later->hide();

    for (const auto &[button, remedy] : {std::pair(m_skip, u"skip"_s), {m_reset, u"reset"_s}})
        connect(button, &QPushButton::clicked, this, [this, code = remedy] {
            const ShownRecord shown = *m_view->selected(); // A copy: the receiver may present anew.
            emit changeWanted(code, shown.partition, shown.record.offset);
        });
    connect(m_view, &RecordView::selectionChanged, this, &RecordsPanel::offerChanges);
    connect(m_search, &SearchBar::told, this, &RecordsPanel::say);
    connect(m_modes, &Segments::chosen, this, [this](int mode) {
        m_mode = Mode(mode);
        startOver();
    });
    connect(m_partitions, &QComboBox::activated, this, [this] { startOver(); });
    connect(m_toSuspect, &QPushButton::clicked, this, [this] { startOver(); });
    connect(m_fromCommit, &QPushButton::clicked, this, [this] { startOver(false); });
    connect(m_offset, &QLineEdit::returnPressed, this, &RecordsPanel::readTyped);
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_offset->setText(QString::number(*m_nextOffset));
        readTyped();
    });
}

/// The fields stand beside the modes where there is room, and otherwise under them.
void RecordsPanel::resizeEvent(QResizeEvent *)
{
    m_tools->removeWidget(m_fields);
    if (width() >= 960)
        m_tools->addWidget(m_fields, 0, 1);
    else
        m_tools->addWidget(m_fields, 1, 0, 1, 2);
}

QSize RecordsPanel::minimumSizeHint() const
{
    return {std::max(m_modes->minimumSizeHint().width(), m_fields->minimumSizeHint().width()) + 32,
            QWidget::minimumSizeHint().height()};
}

const GroupLag *RecordsPanel::group() const
{
    return m_connection ? m_connection->lastAnswered()->find(m_group) : nullptr;
}

const PartitionLag *RecordsPanel::chosenRow() const
{
    if (!group() || m_partitions->currentIndex() < 0)
        return nullptr;
    const std::vector<PartitionLag> &rows = group()->partitions;
    const auto row =
        std::ranges::find(rows, m_listed.at(m_partitions->currentIndex()), &PartitionLag::id);
    return row == rows.end() ? nullptr : &*row;
}

void RecordsPanel::present(ClusterConnection *connection, const QString &name)
{
    const bool isNew = connection != m_connection || name != m_group || m_listed.empty();
    if (m_connection && connection != m_connection)
        m_connection->records().cancel();
    m_connection = connection;
    m_group = name;
    listPartitions();
    if (!isNew) {
        sayWhatIsShown();
        offerChanges();
        return;
    }
    const std::vector<PartitionLag> &rows = group()->partitions;
    const auto worst = std::ranges::max_element(
        rows, {}, [](const PartitionLag &row) { return std::pair(row.isStopped, row.backlog); });
    const SuspectReport *report = group()->suspectReport();
    choose(report                ? report->partition
           : worst == rows.end() ? TopicPartition()
                                 : worst->id,
           Records);
}

void RecordsPanel::listPartitions()
{
    if (std::ranges::equal(m_listed, group()->partitions, {}, {}, &PartitionLag::id))
        return;
    const QString chosen = m_partitions->currentText();
    m_listed.clear();
    QStringList names;
    for (const PartitionLag &row : group()->partitions) {
        m_listed.push_back(row.id);
        names << Tr::tr("%1 P%2").arg(row.id.topic, QString::number(row.id.partition));
    }
    m_partitions->clear();
    m_partitions->addItems(names);
    m_partitions->setCurrentIndex(int(names.indexOf(chosen)));
}

void RecordsPanel::showRecords(const TopicPartition &partition)
{
    choose(partition, Records);
}

void RecordsPanel::showKeys(const TopicPartition &partition)
{
    choose(partition, Keys);
}

void RecordsPanel::choose(const TopicPartition &partition, Mode mode)
{
    m_mode = mode;
    m_partitions->setCurrentIndex(int(std::ranges::find(m_listed, partition) - m_listed.begin()));
    startOver();
}

/// Returns false, and shows the reason, when nothing can be read.
bool RecordsPanel::begin(const QString &status)
{
    if (!m_connection)
        return false;
    m_connection->records().cancel();
    m_view->clear();
    m_firstShown.reset();
    m_next->setEnabled(false);
    m_toSuspect->hide();
    const PartitionLag *row = chosenRow();
    const bool needsRow = m_mode == Records || m_mode == Keys;
    if (!m_connection->records().isAllowed())
        say(Tr::tr("This cluster's profile forbids reading records. Ages are estimated from "
                   "timestamp look-ups."));
    else if (needsRow && !row)
        say(Tr::tr("Partitions appear once the group is assigned some, or commits."));
    else if (needsRow && (!row->start || !row->end))
        say(Tr::tr("This partition cannot be read now: %1.").arg(wordFor(*row).toLower()));
    else
        say(status);
    return m_status->text() == status;
}

void RecordsPanel::startOver(bool seeksSuspect)
{
    m_modes->setCurrent(m_mode);
    for (QWidget *tool : std::initializer_list<QWidget *>{m_offset, m_fromCommit, m_next})
        tool->setVisible(m_mode == Records);
    m_offset->clear();
    const bool canRead = begin(Tr::tr("Sampling…"));
    const bool searches = canRead && (m_mode == Search || m_mode == DeadLetters);
    m_browseRow->setVisible(!searches);
    m_search->setVisible(searches);
    m_search->rangeRow()->setVisible(searches);
    if (searches)
        m_search->open(*m_connection, m_group, m_mode == DeadLetters);
    if (searches || !canRead)
        return;
    const PartitionLag &row = *chosenRow();
    const qint64 from = row.backlog ? nextUnread(row) : *row.start;
    if (m_mode == Keys) {
        // The backlog, or the latest records where that is too few to tell by.
        constexpr qint64 enough = 5000;
        const qint64 end = row.stable.value_or(*row.end);
        m_connection->records().ask(
            [id = row.id, first = std::max(*row.start, std::min(from, end - enough)),
             end](ClusterInspector &inspector, Decoder &decoder, const std::stop_token &stop) {
                return sampleKeys(inspector, decoder, id, first, end, stop);
            },
            this, [this](const KeySample &sample) { take(sample); });
        return;
    }
    constexpr qint64 shownBefore = 2;
    const SuspectReport *report = seeksSuspect ? group()->suspectReport(row.id) : nullptr;
    m_offset->setText(
        QString::number(report && !report->suspects.empty()
                            ? std::max(from, report->suspects.front().offset - shownBefore)
                            : from));
    readTyped();
}

void RecordsPanel::readTyped()
{
    if (!begin(Tr::tr("Reading…")))
        return;
    const PartitionLag &row = *chosenRow();
    const Result<double> offset = parseCount(m_offset->text());
    if (!offset)
        say(offset.failure().text());
    else if (*offset != std::floor(*offset) || *offset < double(*row.start)
             || *offset > double(*row.end))
        say(Tr::tr("The offset must be a whole number from %1 to %2.")
                .arg(formatExact(*row.start), formatExact(*row.end)));
    else
        m_connection->records().ask(
            [id = row.id, from = qint64(*offset)](ClusterInspector &inspector, Decoder &decoder,
                                                  const std::stop_token &stop) {
                return readPage(inspector, decoder, id, from, RecordBrowser::pageLength, stop);
            },
            this, [this](const RecordPage &page) { take(page); });
}

void RecordsPanel::take(const RecordPage &page)
{
    const PartitionLag *row = chosenRow();
    const bool isHeld = row && row->stable < row->end && page.endsAt == row->stable;
    if (page.fault != Fault::None || page.records.empty()) {
        say(page.fault != Fault::None ? readFaultText(page.fault)
            : isHeld                  ? Tr::tr("What follows is held by an open transaction.")
                     : Tr::tr("There is no record from here to the end. Type an earlier offset to "
                              "see what was read."));
        return;
    }
    const SuspectReport *report = row ? group()->suspectReport(row->id) : nullptr;
    m_view->setRecords(page.records, report ? report->suspects : std::vector<Suspect>());
    if (report && !report->suspects.empty())
        m_view->select(report->suspects.front().offset);
    m_nextOffset = page.records.back().record.offset + 1;
    m_next->setEnabled(true);
    m_firstShown = page.records.front().record.offset;
    sayWhatIsShown();
}

/// At each poll, since the commit moves on while the page stays.
void RecordsPanel::sayWhatIsShown()
{
    if (!m_firstShown)
        return;
    const PartitionLag *row = chosenRow();
    QString status = Tr::tr("Offsets %1 to %2, without aborted records.")
                         .arg(formatExact(*m_firstShown), formatExact(*m_nextOffset - 1));
    if (row && row->committed)
        status +=
            u' '
            + (row->committed >= m_nextOffset ? Tr::tr("The commit has moved past them, to %1.")
                                              : Tr::tr("The commit is at %1."))
                  .arg(formatExact(*row->committed));
    const SuspectReport *report = row ? group()->suspectReport(row->id) : nullptr;
    const Suspect *suspect =
        report && !report->suspects.empty() ? &report->suspects.front() : nullptr;
    m_toSuspect->setVisible(suspect
                            && (suspect->offset < m_firstShown || suspect->offset >= m_nextOffset));
    if (row && row->isStopped && row->held == 0 && !suspect)
        status += u' '
                  + Tr::tr("The commit marks the start of a batch. The bad record may be hundreds "
                           "of offsets further on.");
    say(status);
}

/// At each poll too, since the commit moves on.
void RecordsPanel::offerChanges()
{
    const ShownRecord *shown = group() && m_mode != DeadLetters ? m_view->selected() : nullptr;
    const QueuePlace place =
        shown ? queuePlaceOf(*group(), shown->partition, shown->record.offset) : QueuePlace();
    showText(m_place, shown ? place.text() : QString());
    m_skip->setVisible(place.isUnread == true);
    m_skip->setEnabled(place.ahead < maxSkipped);
    m_skip->setToolTip(m_skip->isEnabled()
                           ? Tr::tr("Copies every record from the commit through this one to the "
                                    "quarantine, and then skips them.")
                           : Tr::tr("One skip takes at most %1.").arg(recordCountText(maxSkipped)));
    m_reset->setVisible(shown != nullptr);
}

void RecordsPanel::take(const KeySample &sample)
{
    if (sample.records == 0) {
        say(sample.fault == Fault::None ? Tr::tr("This partition has no record to sample.")
                                        : readFaultText(sample.fault));
        return;
    }
    m_view->setKeys(sample);
    QStringList hot;
    for (const KeyCount &count : sample.commonest) {
        if (count.isHot)
            hot << Tr::tr("%1 has %2%")
                       .arg(preview(count.key, count.decoded).left(60),
                            QString::number(qRound(100.0 * count.records / sample.records)));
    }
    say((hot.isEmpty() ? Tr::tr("No key stands out.") : Tr::tr("Hot: %1.").arg(listText(hot)))
        + u' '
        + Tr::tr("Records sampled: %1. Keys among them: %2.")
              .arg(formatExact(sample.records), formatExact(sample.distinctKeys)));
}

void RecordsPanel::say(const QString &status)
{
    m_status->setText(status);
}

void RecordsPanel::copy() const
{
    m_view->copy();
}

} // namespace lagwarden
