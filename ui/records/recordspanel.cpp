// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/records/recordspanel.h"

#include "core/analysis/lag.h"
#include "core/assessment/wording.h"
#include "core/base/count.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/records/recordtext.h"
#include "core/remedy/session/remedies.h"
#include "core/runbook/checklist.h"
#include "ui/records/recordview.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"

#include <QComboBox>
#include <QLineEdit>

#include <algorithm>
#include <cmath>

namespace lagwarden {

namespace {

QString faultText(Fault fault)
{
    if (fault == Fault::Denied)
        return Tr::tr("No permission to read this topic. Ask for Read on it; lag and estimated "
                      "ages need none.");
    if (fault == Fault::Unsupported)
        return Tr::tr("The batch there is over %1, and is not fetched. Type a later offset.")
            .arg(formatBytes(ClusterInspector::maxBatchBytes));
    return fault == Fault::NotFound ? Tr::tr("That offset is no longer in the log.")
                                    : Tr::tr("The partition's leader did not answer. Try again.");
}

} // namespace

RecordsPanel::RecordsPanel(QWidget *parent)
    : QWidget(parent)
    , m_modes(new Segments({Tr::tr("Records"), Tr::tr("Keys")}, Tr::tr("What to read")))
    , m_partitions(new QComboBox)
    , m_offset(new QLineEdit)
    , m_fromCommit(makeButton(Tr::tr("From the commit")))
    , m_next(makeButton(Tr::tr("Next page")))
    , m_skip(makeButton(destinationText(Destination::ofRemedy(u"skip"_s))))
    , m_status(makeParagraph("secondary"))
    , m_view(new RecordView)
{
    m_status->setObjectName("recordsStatus");
    m_partitions->setAccessibleName(Tr::tr("Partition"));
    m_partitions->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_partitions->setMaximumWidth(260);
    m_offset->setObjectName("offset");
    m_offset->setAccessibleName(Tr::tr("Offset"));
    m_offset->setPlaceholderText(Tr::tr("Offset, then Enter"));
    m_offset->setMaxLength(40);
    m_offset->setFixedWidth(150);
    auto *tools = makeRow(
        {.spacing = 8}, {m_modes, m_partitions, m_offset, m_fromCommit, m_next, Stretch{}, m_skip});
    m_skip->hide();
    connect(m_skip, &QPushButton::clicked, this, [this] { emit skipWanted(chosenRow()->id); });
    makeColumn({.owner = this, .margins = {16, 10, 16, 8}}, {tools, m_status, {m_view, 1}});

    connect(m_modes, &Segments::chosen, this, [this](int mode) {
        m_showsKeys = mode == 1;
        startOver();
    });
    connect(m_partitions, &QComboBox::activated, this, &RecordsPanel::startOver);
    connect(m_fromCommit, &QPushButton::clicked, this, &RecordsPanel::startOver);
    connect(m_offset, &QLineEdit::returnPressed, this, &RecordsPanel::readTyped);
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_offset->setText(QString::number(*m_nextOffset));
        readTyped();
    });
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
        m_connection->records().disconnect(this);
    if (connection != m_connection) {
        connect(&connection->records(), &RecordBrowser::wasRead, this,
                qOverload<const RecordsReply &>(&RecordsPanel::take));
        connect(&connection->records(), &RecordBrowser::wasSampled, this,
                qOverload<const KeySample &>(&RecordsPanel::take));
    }
    m_connection = connection;
    m_group = name;
    listPartitions();
    m_skip->setVisible(chosenRow() && chosenRow()->isStopped);
    if (!isNew) {
        sayWhatIsShown();
        return;
    }
    const std::vector<PartitionLag> &rows = group()->partitions;
    const auto worst = std::ranges::max_element(
        rows, {}, [](const PartitionLag &row) { return std::pair(row.isStopped, row.backlog); });
    choose(worst == rows.end() ? TopicPartition() : worst->id, false);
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
    choose(partition, false);
}

void RecordsPanel::showKeys(const TopicPartition &partition)
{
    choose(partition, true);
}

void RecordsPanel::choose(const TopicPartition &partition, bool showsKeys)
{
    m_showsKeys = showsKeys;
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
    const PartitionLag *row = chosenRow();
    if (!m_connection->records().isAllowed())
        say(Tr::tr("This cluster's profile forbids reading records. Ages are estimated from "
                   "timestamp look-ups."));
    else if (!row)
        say(Tr::tr("Partitions appear once the group is assigned some, or commits."));
    else if (!row->start || !row->end)
        say(Tr::tr("This partition cannot be read now: %1.").arg(wordFor(*row).toLower()));
    else
        say(status);
    return m_status->text() == status;
}

void RecordsPanel::startOver()
{
    m_modes->setCurrent(m_showsKeys ? 1 : 0);
    for (QWidget *tool : std::initializer_list<QWidget *>{m_offset, m_fromCommit, m_next})
        tool->setVisible(!m_showsKeys);
    m_skip->setVisible(chosenRow() && chosenRow()->isStopped);
    m_offset->clear();
    if (!begin(Tr::tr("Sampling…")))
        return;
    const PartitionLag &row = *chosenRow();
    const qint64 from = row.backlog ? nextUnread(row) : *row.start;
    if (m_showsKeys) {
        // The backlog, or the latest records where that is too few to tell by.
        constexpr qint64 enough = 5000;
        const qint64 end = row.stable.value_or(*row.end);
        m_connection->records().sample(row.id, std::max(*row.start, std::min(from, end - enough)),
                                       end);
    } else {
        m_offset->setText(QString::number(from));
        readTyped();
    }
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
        m_connection->records().read(row.id, qint64(*offset));
}

void RecordsPanel::take(const RecordsReply &reply)
{
    const PartitionLag *row = chosenRow();
    const bool isHeld = row && row->stable < row->end && reply.endsAt == row->stable;
    if (reply.fault != Fault::None || reply.records.empty()) {
        say(reply.fault != Fault::None ? faultText(reply.fault)
            : isHeld                   ? Tr::tr("What follows is held by an open transaction.")
                     : Tr::tr("There is no record from here to the end. Type an earlier offset to "
                              "see what was read."));
        return;
    }
    m_view->setRecords(reply.records);
    m_nextOffset = reply.records.back().offset + 1;
    m_next->setEnabled(true);
    m_firstShown = reply.records.front().offset;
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
    if (row && row->isStopped && row->held == 0)
        status +=
            u' '
            + Tr::tr("It marks the start of a batch: a bad record may lie hundreds further on.");
    say(status);
}

void RecordsPanel::take(const KeySample &sample)
{
    if (sample.records == 0) {
        say(sample.fault == Fault::None ? Tr::tr("This partition has no record to sample.")
                                        : faultText(sample.fault));
        return;
    }
    m_view->setKeys(sample);
    QStringList hot;
    for (const KeyCount &count : sample.commonest) {
        if (count.isHot)
            hot << Tr::tr("%1 has %2%")
                       .arg(preview(count.key).left(60),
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
