// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/reset/skippage.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/remedy/offsets/offsetfile.h"
#include "core/remedy/offsets/resetwording.h"
#include "core/remedy/quarantine/skip.h"
#include "ui/records/recordview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace lagwarden {

SkipPage::SkipPage(ChangeSession &session, ClusterConnection &connection, const GroupLag &group,
                   const std::optional<TopicPartition> &partition, std::optional<qint64> offset)
    : StepPage(session, ChangeSession::Plan, Tr::tr("Bad record"))
    , m_connection(connection)
    , m_group(group.name)
    , m_partitions(new QComboBox)
    , m_offset(makeField(Tr::tr("The bad record's offset"),
                         Tr::tr("from the consumer's log, or click it")))
    , m_status(makeParagraph("secondary"))
    , m_records(new RecordView)
    , m_local(new QCheckBox(Tr::tr("on this computer")))
    , m_deadLetters(makeField(Tr::tr("Dead-letter topic"), Tr::tr("optional; it must exist")))
{
    const auto worst = std::ranges::max_element(
        group.partitions, {}, [&, likeliest = group.suspectReport()](const PartitionLag &row) {
            return std::tuple(row.id == partition, likeliest && likeliest->partition == row.id,
                              row.isStopped, row.backlog);
        });
    for (const PartitionLag &row : group.partitions) {
        m_listed.push_back(row.id);
        m_partitions->addItem(row.isStopped ? Tr::tr("%1, stuck").arg(nameOf(row.id))
                                            : nameOf(row.id));
    }
    m_partitions->setCurrentIndex(int(worst - group.partitions.begin()));
    const bool mayKeep = connection.target().profile.keepsLocalCopies;
    m_local->setChecked(mayKeep);
    m_local->setEnabled(mayKeep);
    if (!mayKeep)
        m_deadLetters->setPlaceholderText(Tr::tr("needed: the profile forbids copies here"));
    layOut();
    session.watchGroup(m_group);

    connect(m_partitions, &QComboBox::activated, this, [this] { startAt({}); });
    connect(&connection, &ClusterConnection::polled, this, [this] {
        if (m_awaitsSuspect && report())
            startAt({});
    });
    connect(m_offset, &QLineEdit::textEdited, this, &SkipPage::takeOffset);
    connect(m_records, &RecordView::recordChosen, this, [this](qint64 chosen) {
        m_awaitsSuspect = false;
        m_offset->setText(QString::number(chosen));
        showStatus();
    });
    connect(m_local, &QCheckBox::clicked, this, &SkipPage::showStatus);
    connect(m_deadLetters, &QLineEdit::textEdited, this, &SkipPage::showStatus);
    startAt(offset);
}

const SuspectReport *SkipPage::report() const
{
    const PartitionLag *row = chosenRow();
    return row ? m_connection.lastAnswered()->find(m_group)->suspectReport(row->id) : nullptr;
}

void SkipPage::startAt(std::optional<qint64> offset)
{
    m_awaitsSuspect = !offset && !report();
    if (!offset && report() && !report()->suspects.empty())
        offset = report()->suspects.front().offset;
    m_offset->setText(offset ? QString::number(*offset) : QString());
    read(offset);
}

void SkipPage::layOut()
{
    m_partitions->setAccessibleName(Tr::tr("Partition"));
    m_partitions->setMaximumWidth(320);
    m_offset->setFixedWidth(260);
    setFocusProxy(m_offset);
    auto *top = new QGridLayout;
    top->setVerticalSpacing(4);
    for (int column = 0;
         QWidget * field : std::initializer_list<QWidget *>{m_partitions, m_offset}) {
        top->addWidget(makeLabel(field->accessibleName(), "secondary"), 0, column);
        top->addWidget(field, 1, column++);
    }
    top->setColumnStretch(2, 1);
    auto *bottom =
        makeRow({.spacing = 12}, {makeLabel(Tr::tr("Keep all that is passed over"), "heading"),
                                  m_local,
                                  makeLabel(Tr::tr("and in dead-letter topic")),
                                  {m_deadLetters, 1}});
    makeColumn({.owner = this, .spacing = 10}, {top, m_status, {m_records, 1}, bottom});
}

QString SkipPage::note() const
{
    return m_session.offsets() ? targetText(m_session.offsets()->plan().target) : QString();
}

bool SkipPage::goOn()
{
    const Result<ResetRequest> asked = request();
    if (asked)
        m_session.preview(requestFor(*asked, &skipCopy()));
    return bool(asked);
}

StepPage::Heading SkipPage::heading() const
{
    return {Tr::tr("Name the bad record"),
            Tr::tr("The commit marks where the failing batch begins. The bad record may lie "
                   "hundreds further on.")};
}

const PartitionLag *SkipPage::chosenRow() const
{
    const GroupLag *group = m_connection.lastAnswered()->find(m_group);
    if (!group || m_partitions->currentIndex() < 0)
        return nullptr;
    const auto row = std::ranges::find(group->partitions, m_listed.at(m_partitions->currentIndex()),
                                       &PartitionLag::id);
    return row == group->partitions.end() || !row->committed ? nullptr : &*row;
}

void SkipPage::read(std::optional<qint64> around)
{
    constexpr int javaBatch = 500;
    constexpr qint64 shownBefore = 5;
    const PartitionLag *row = chosenRow();
    m_records->clear();
    m_connection.wizardRecords().cancel();
    m_shown = !m_connection.target().profile.readsRecords
                  ? Tr::tr("This cluster's profile forbids reading records.")
              : !row ? Tr::tr("The group has no commit here.")
                     : Tr::tr("Reading…");
    showStatus();
    if (!row || !m_connection.target().profile.readsRecords)
        return;
    const qint64 from =
        std::max({*row->committed, row->start.value_or(0), around.value_or(0) - shownBefore});
    m_connection.wizardRecords().ask(
        [id = row->id, from](ClusterInspector &inspector, Decoder &decoder,
                             const std::stop_token &stop) {
            return readPage(inspector, decoder, id, from, javaBatch, stop);
        },
        this, [this](const RecordPage &page) { take(page); });
}

void SkipPage::take(const RecordPage &page)
{
    m_shown = page.fault == Fault::Denied ? Tr::tr("No permission to read this topic.")
              : page.records.empty()      ? Tr::tr("No record could be read there.")
                                          : Tr::tr("Shown: offsets %1 to %2.")
                                           .arg(formatExact(page.records.front().record.offset),
                                                formatExact(page.records.back().record.offset));
    m_records->setRecords(page.records, report() ? report()->suspects : std::vector<Suspect>());
    if (const Result<qint64> offset = parseOffset(m_offset->text()))
        m_records->select(*offset);
    showStatus();
}

void SkipPage::takeOffset()
{
    m_awaitsSuspect = false;
    const Result<qint64> offset = parseOffset(m_offset->text());
    const PartitionLag *row = chosenRow();
    if (offset && row && *offset >= row->committed && *offset < row->end
        && !m_records->select(*offset))
        read(*offset);
    showStatus();
}

void SkipPage::showStatus()
{
    QStringList parts;
    if (const PartitionLag *row = chosenRow()) {
        parts << (row->isStopped ? Tr::tr("The commit has stood at %1 for at least %2.")
                                       .arg(formatExact(*row->committed),
                                            formatDuration(row->progress.unmovedFor))
                                 : Tr::tr("The commit is at %1, and is not seen to be stuck.")
                                       .arg(formatExact(*row->committed)));
    }
    parts << m_shown;
    if (report())
        parts << suspectText(*report());
    if (const Result<ResetRequest> asked = request(); !asked && !m_offset->text().isEmpty())
        parts << asked.failure().text();
    m_status->setText(parts.join(u' '));
    emit edited();
}

Result<ResetRequest> SkipPage::request() const
{
    const Result<qint64> offset = parseOffset(m_offset->text());
    const PartitionLag *row = chosenRow();
    if (!offset)
        return offset.failure();
    if (!row || *offset < row->committed)
        return Failure{Tr::tr("The bad record cannot lie before the commit.")};
    ResetRequest request{.group = m_group,
                         .scope = {.topics = {{row->id.topic, {row->id.partition}}}},
                         .target = {.mode = ResetTarget::Skip,
                                    .number = *offset,
                                    .source = m_deadLetters->text().trimmed(),
                                    .keepsLocally = m_local->isChecked()}};
    if (!request.target.keepsLocally && request.target.source.isEmpty())
        return Failure{Tr::tr("Choose where the records are kept.")};

    return request;
}

} // namespace lagwarden
