// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/records/recordview.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/layouts.h"
#include "ui/theme/tables.h"
#include "ui/theme/theme.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace lagwarden {

namespace {

QString timeText(const std::optional<Millis> &time,
                 const QString &pattern = u"yyyy-MM-dd HH:mm:ss.zzz"_s)
{
    constexpr Millis year9999 = 253'402'300'799s;
    if (!time)
        return Tr::tr("no timestamp");
    return *time > year9999 ? Tr::tr("%1 ms").arg(time->count()) : formatLocal(*time, pattern);
}

QString detailOf(const ShownRecord &shown, const Suspect *suspect, Rendering rendering)
{
    const Record &record = shown.record;
    QStringList lines;
    if (suspect)
        lines << Tr::tr("Suspect: %1.").arg(reasonText(*suspect));
    if (!shown.error().isEmpty())
        lines << Tr::tr("Error   %1").arg(printable(shown.error()));
    lines << Tr::tr("Offset  %1").arg(record.offset)
          << Tr::tr("Size    %1 bytes").arg(formatExact(record.size)) + u", "_s
                 + formatText(shown.value);
    lines << (record.stampedByBroker ? Tr::tr("Time    %1, by the broker") : Tr::tr("Time    %1"))
                 .arg(timeText(record.timestamp)
                      + (record.timestamp ? u' ' + offsetName(*record.timestamp) : QString()));
    const auto inHex = [](const Record::Bytes &bytes) {
        return u'\n' + render(bytes, Rendering::Hex);
    };
    const bool isKeyHex =
        rendering == Rendering::Hex || bestRendering(record.key, shown.key) == Rendering::Hex;
    lines << Tr::tr("Key     %1")
                 .arg(isKeyHex ? inHex(record.key)
                               : render(record.key, shown.key, Rendering::Text));
    // A stack trace in a header would push the value out of sight.
    QStringList longHeaders;
    for (const auto &[name, value] : record.headers) {
        const QString text = rendering == Rendering::Hex ? inHex(value) : headerText(name, value);
        (text.size() > 500 ? longHeaders : lines)
            << Tr::tr("Header  %1: %2").arg(printable(QString::fromUtf8(name)), text);
    }
    return (QStringList{lines.join(u'\n'), render(record.value, shown.value, rendering)}
            + longHeaders)
        .join(u"\n\n"_s);
}

} // namespace

QPlainTextEdit *makeCodeBox(const QString &accessibleName)
{
    auto *box = new QPlainTextEdit;
    box->setAccessibleName(accessibleName);
    box->setTabChangesFocus(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(12);
    box->setFont(fixed);
    return box;
}

RecordView::RecordView(QWidget *parent)
    : QSplitter(parent)
    , m_table(new QTableWidget)
    , m_renderings(new Segments({Tr::tr("Text"), Tr::tr("JSON"), Tr::tr("Hex")},
                                Tr::tr("How to show the bytes")))
    , m_detail(makeCodeBox(Tr::tr("The selected record")))
{
    m_table->setAccessibleName(Tr::tr("Records"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers({});
    m_table->setWordWrap(false);
    setUpRows(m_table, 26);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_detail->setReadOnly(true);

    auto *side = new QWidget;
    m_side = makeColumn({.owner = side, .margins = {8, 0, 0, 0}},
                        {{m_renderings, 0, Qt::AlignLeft}, {m_detail, 1}});
    addWidget(m_table);
    addWidget(side);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setSizes({6000, 4000});

    connect(m_table, &QTableWidget::itemSelectionChanged, this, &RecordView::showSelected);
    const auto choose = [this](int row) {
        if (size_t(row) < m_records.size())
            emit recordChosen(m_records[row].record.offset);
    };
    connect(m_table, &QTableWidget::cellClicked, this, choose);
    connect(m_table, &QTableWidget::cellActivated, this, choose);
    connect(m_renderings, &Segments::chosen, this, [this](int index) {
        m_rendering = Rendering(index);
        showSelected();
    });
}

void RecordView::showDetailOnly()
{
    m_table->hide();
}

void RecordView::clear()
{
    m_records.clear();
    m_suspects.clear();
    m_keys.clear();
    m_rendering.reset();
    m_table->setRowCount(0);
    m_table->setColumnCount(0);
    m_detail->clear();
    emit selectionChanged();
}

const Suspect *RecordView::suspectAt(qint64 offset) const
{
    const auto found = std::ranges::find(m_suspects, offset, &Suspect::offset);
    return found == m_suspects.end() ? nullptr : &*found;
}

void RecordView::setRecords(const std::vector<ShownRecord> &records,
                            const std::vector<Suspect> &suspects)
{
    clear();
    m_suspects = suspects;
    addRecords(records, false);
}

void RecordView::addResults(const std::vector<ShownRecord> &records)
{
    if (!records.empty())
        addRecords(records, true);
}

void RecordView::addRecords(const std::vector<ShownRecord> &records, bool namesPartitions)
{
    const auto first = int(m_records.size());
    m_records.insert(m_records.end(), records.begin(), records.end());
    std::vector<QStringList> rows;
    rows.reserve(records.size());
    for (const ShownRecord &shown : records) {
        const Record &record = shown.record;
        const Suspect *suspect = suspectAt(record.offset);
        const bool isBad = shown.key.isBad() || shown.value.isBad();
        const QString mark = suspect ? Tr::tr("▲ Suspect") + u"  "_s : isBad ? u"▲ "_s : QString();
        const QString value = shown.value.isBad() && !isText(record.value.kept)
                                  ? printable(shown.error())
                                  : preview(record.value, shown.value);
        rows.push_back({namesPartitions ? nameOf(shown.partition) : formatExact(record.offset),
                        namesPartitions ? formatExact(record.offset) : timeText(record.timestamp),
                        preview(record.key, shown.key), formatExact(record.size), mark + value});
    }
    fill({namesPartitions ? Tr::tr("Partition") : Tr::tr("Offset"),
          namesPartitions ? Tr::tr("Offset") : Tr::tr("Time, %1").arg(zoneTitle()), Tr::tr("Key"),
          Tr::tr("Bytes"), Tr::tr("Value")},
         first, rows, namesPartitions ? u"lrlrl" : u"rllrl");
    for (int row = first; row < m_table->rowCount(); ++row) {
        const ShownRecord &shown = m_records[size_t(row)];
        if (suspectAt(shown.record.offset) || shown.key.isBad() || shown.value.isBad())
            m_table->item(row, 4)->setForeground(theme().critical);
    }
}

bool RecordView::select(qint64 offset)
{
    const auto found = std::ranges::find(
        m_records, offset, [](const ShownRecord &shown) { return shown.record.offset; });
    if (found != m_records.end())
        m_table->selectRow(int(found - m_records.begin()));
    return found != m_records.end();
}

const ShownRecord *RecordView::selected() const
{
    const auto row = size_t(m_table->currentRow());
    return row < m_records.size() ? &m_records[row] : nullptr;
}

void RecordView::setCauses(const std::vector<DeadLetterCause> &causes)
{
    m_records.clear();
    std::vector<QStringList> rows;
    for (const DeadLetterCause &cause : causes) {
        m_records.push_back(cause.example);
        rows.push_back({formatExact(cause.count), timeText(cause.last, u"MM-dd HH:mm:ss"_s),
                        cause.origin, cause.text()});
    }
    fill({Tr::tr("Records", "count"), Tr::tr("Last, %1").arg(zoneTitle()), Tr::tr("From", "origin"),
          Tr::tr("Why")},
         0, rows, u"rlll");
    for (int row = 0; const DeadLetterCause &cause : causes)
        m_table->item(row++, 3)->setToolTip(plainToolTip(
            QStringList{cause.exception, cause.message, cause.reader}.join(u'\n').trimmed()));
    showSelected();
}

void RecordView::setKeys(const KeySample &sample)
{
    m_keys = sample.commonest;
    std::vector<QStringList> rows;
    rows.reserve(m_keys.size());
    for (const KeyCount &count : m_keys) {
        rows.push_back({preview(count.key, count.decoded), formatExact(count.records),
                        u"%1%"_s.arg(100.0 * count.records / sample.records, 0, 'f', 1),
                        count.isHot ? Tr::tr("▲ Hot") : QString()});
    }
    fill({Tr::tr("Key"), Tr::tr("Records", "count"), Tr::tr("Share"), QString()}, 0, rows, u"lrrl");
}

/// Keeps the rows before `first`.
void RecordView::fill(const QStringList &titles, int first, const std::vector<QStringList> &rows,
                      QStringView alignment)
{
    constexpr int widest = 200;
    m_table->setColumnCount(int(titles.size()));
    m_table->setRowCount(first + int(rows.size()));
    m_table->setHorizontalHeaderLabels(titles);
    for (int column = 0; column < titles.size(); ++column) {
        const Qt::Alignment side =
            Qt::AlignVCenter | (alignment[column] == u'r' ? Qt::AlignRight : Qt::AlignLeft);
        m_table->horizontalHeaderItem(column)->setTextAlignment(side);
        for (int row = 0; row < std::ssize(rows); ++row) {
            auto *item = new QTableWidgetItem(rows[row][column]);
            item->setTextAlignment(side);
            m_table->setItem(first + row, column, item);
        }
        if (column + 1 < titles.size()) {
            m_table->resizeColumnToContents(column);
            m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widest));
        }
    }
    if (m_table->currentRow() < 0)
        m_table->selectRow(0);
}

void RecordView::showSelected()
{
    const auto row = size_t(m_table->currentRow());
    if (row >= std::max(m_records.size(), m_keys.size()))
        return;
    const Rendering rendering = m_rendering.value_or(
        m_keys.empty() ? bestRendering(m_records[row].record.value, m_records[row].value)
                       : bestRendering(m_keys[row].key, m_keys[row].decoded));
    m_renderings->setCurrent(int(rendering));
    m_detail->setLineWrapMode(rendering == Rendering::Hex ? QPlainTextEdit::NoWrap
                                                          : QPlainTextEdit::WidgetWidth);
    const QString text =
        m_keys.empty()
            ? detailOf(m_records[row], suspectAt(m_records[row].record.offset), rendering)
            : lagwarden::render(m_keys[row].key, m_keys[row].decoded, rendering);
    if (text != m_detail->toPlainText())
        m_detail->setPlainText(text);
    emit selectionChanged();
}

void RecordView::copy() const
{
    QGuiApplication::clipboard()->setText(m_detail->toPlainText());
}

} // namespace lagwarden
