// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/records/recordview.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/theme/layouts.h"
#include "ui/theme/tables.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTableWidget>

namespace lagwarden {

namespace {

QString timeText(const Record &record)
{
    constexpr Millis year9999 = 253'402'300'799s;
    if (!record.timestamp)
        return Tr::tr("no timestamp");
    return *record.timestamp > year9999
               ? Tr::tr("%1 ms").arg(record.timestamp->count())
               : formatUtc(*record.timestamp, u"yyyy-MM-dd HH:mm:ss.zzz"_s);
}

QString detailOf(const Record &record, Rendering rendering)
{
    QStringList lines{Tr::tr("Offset  %1").arg(record.offset),
                      Tr::tr("Size    %1 bytes").arg(formatExact(record.size))};
    lines << (!record.timestamp        ? Tr::tr("Time    %1")
              : record.stampedByBroker ? Tr::tr("Time    %1 UTC, by the broker")
                                       : Tr::tr("Time    %1 UTC"))
                 .arg(timeText(record));
    const auto inFull = [rendering](const Record::Bytes &bytes) {
        const bool isHex = rendering == Rendering::Hex || bestRendering(bytes) == Rendering::Hex;
        return isHex ? u'\n' + render(bytes, Rendering::Hex) : render(bytes, Rendering::Text);
    };
    lines << Tr::tr("Key     %1").arg(inFull(record.key));
    for (const auto &[name, value] : record.headers)
        lines << Tr::tr("Header  %1: %2").arg(printable(QString::fromUtf8(name)), inFull(value));
    return lines.join(u'\n') + u"\n\n"_s + render(record.value, rendering);
}

} // namespace

RecordView::RecordView(QWidget *parent)
    : QSplitter(parent)
    , m_table(new QTableWidget)
    , m_renderings(new Segments({Tr::tr("Text"), Tr::tr("JSON"), Tr::tr("Hex")},
                                Tr::tr("How to show the bytes")))
    , m_detail(new QPlainTextEdit)
{
    m_table->setAccessibleName(Tr::tr("Records"));
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers({});
    m_table->setWordWrap(false);
    setUpRows(m_table, 26);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_detail->setAccessibleName(Tr::tr("The selected record"));
    m_detail->setReadOnly(true);
    QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    fixed.setPixelSize(12);
    m_detail->setFont(fixed);

    auto *side = new QWidget;
    makeColumn({.owner = side, .margins = {8, 0, 0, 0}},
               {{m_renderings, 0, Qt::AlignLeft}, m_detail});
    addWidget(m_table);
    addWidget(side);
    setHandleWidth(1);
    setChildrenCollapsible(false);
    setSizes({6000, 4000});

    connect(m_table, &QTableWidget::itemSelectionChanged, this, &RecordView::showSelected);
    const auto choose = [this](int row) {
        if (size_t(row) < m_records.size())
            emit recordChosen(m_records[row].offset);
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
    m_keys.clear();
    m_rendering.reset();
    m_table->setRowCount(0);
    m_table->setColumnCount(0);
    m_detail->clear();
}

void RecordView::setRecords(const std::vector<Record> &records)
{
    m_records = records;
    std::vector<QStringList> rows;
    rows.reserve(records.size());
    for (const Record &record : records)
        rows.push_back({formatExact(record.offset), timeText(record), preview(record.key),
                        formatExact(record.size), preview(record.value)});
    fill({Tr::tr("Offset"), Tr::tr("Time, UTC"), Tr::tr("Key"), Tr::tr("Bytes"), Tr::tr("Value")},
         rows, u"rllrl");
}

bool RecordView::select(qint64 offset)
{
    const auto found = std::ranges::find(m_records, offset, &Record::offset);
    if (found != m_records.end())
        m_table->selectRow(int(found - m_records.begin()));
    return found != m_records.end();
}

void RecordView::setKeys(const KeySample &sample)
{
    m_keys = sample.commonest;
    std::vector<QStringList> rows;
    rows.reserve(m_keys.size());
    for (const KeyCount &count : m_keys) {
        rows.push_back({preview(count.key), formatExact(count.records),
                        u"%1%"_s.arg(100.0 * count.records / sample.records, 0, 'f', 1),
                        count.isHot ? Tr::tr("▲ Hot") : QString()});
    }
    fill({Tr::tr("Key"), Tr::tr("Records", "count"), Tr::tr("Share"), QString()}, rows, u"lrrl");
}

void RecordView::fill(const QStringList &titles, const std::vector<QStringList> &rows,
                      QStringView alignment)
{
    constexpr int widest = 200;
    m_table->setColumnCount(int(titles.size()));
    m_table->setRowCount(int(rows.size()));
    m_table->setHorizontalHeaderLabels(titles);
    for (int column = 0; column < titles.size(); ++column) {
        const Qt::Alignment side =
            Qt::AlignVCenter | (alignment[column] == u'r' ? Qt::AlignRight : Qt::AlignLeft);
        m_table->horizontalHeaderItem(column)->setTextAlignment(side);
        for (int row = 0; row < std::ssize(rows); ++row) {
            auto *item = new QTableWidgetItem(rows[row][column]);
            item->setTextAlignment(side);
            m_table->setItem(row, column, item);
        }
        if (column + 1 < titles.size()) {
            m_table->resizeColumnToContents(column);
            m_table->setColumnWidth(column, std::min(m_table->columnWidth(column), widest));
        }
    }
    m_table->selectRow(0);
}

void RecordView::showSelected()
{
    const auto row = size_t(m_table->currentRow());
    if (row >= std::max(m_records.size(), m_keys.size()))
        return;
    const Rendering rendering = m_rendering.value_or(
        bestRendering(m_keys.empty() ? m_records[row].value : m_keys[row].key));
    m_renderings->setCurrent(int(rendering));
    m_detail->setLineWrapMode(rendering == Rendering::Hex ? QPlainTextEdit::NoWrap
                                                          : QPlainTextEdit::WidgetWidth);
    m_detail->setPlainText(m_keys.empty() ? detailOf(m_records[row], rendering)
                                          : lagwarden::render(m_keys[row].key, rendering));
}

void RecordView::copy() const
{
    QGuiApplication::clipboard()->setText(m_detail->toPlainText());
}

} // namespace lagwarden
