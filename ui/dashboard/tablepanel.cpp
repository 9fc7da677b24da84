// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/dashboard/tablepanel.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/tables.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTableView>

namespace lagwarden {
namespace {

constexpr int cellPadding = 8;
constexpr int markerWidth = 17;
constexpr int widestText = 260;
constexpr int rowsMeasured = 40; // A screenful.

class CellDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        painter->save();
        drawCellBackground(*painter, option.rect, option.state.testFlag(QStyle::State_Selected));
        QRect rect = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        QColor color = index.data(LagModel::ValueRole).isNull() ? theme().muted : theme().text;
        if (const QVariant marker = index.data(LagModel::MarkerRole); marker.isValid()) {
            const auto severity = Severity(marker.toInt());
            drawMarker(*painter, QPointF(rect.left() + 5, rect.center().y() + 1), severity, 10);
            color = theme().colorOf(severity);
            rect.setLeft(rect.left() + markerWidth);
        }
        const QString text = index.data().toString();
        if ((index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0)
            drawNumber(*painter, rect, text, option.font, color);
        else
            drawLabel(*painter, rect, text, option.font, color, Qt::AlignLeft, Qt::ElideMiddle);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int marker = index.data(LagModel::MarkerRole).isValid() ? markerWidth : 0;
        const int text = numberWidth(index.data().toString().left(60), option.font);
        return {std::min(text, widestText) + marker + 2 * cellPadding + 6, 28};
    }
};

} // namespace

TablePanel::TablePanel(const QString &title, std::vector<Column> columns, const QString &whenEmpty)
    : m_model(new LagModel(std::move(columns), this))
    , m_view(new QTableView)
    , m_caption(makeLabel({}, "secondary"))
    , m_whenEmpty(whenEmpty)
{
    setAccessibleName(title);
    m_view->setAccessibleName(title);
    m_view->setModel(m_model);
    m_view->setItemDelegate(new CellDelegate(this));
    m_view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    setUpRows(m_view, 28);
    QHeaderView *header = m_view->horizontalHeader();
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);

    m_view->setSortingEnabled(true);
    m_model->holdOrderUnderPointer(m_view);

    QPushButton *copyButton = makeButton(Tr::tr("Copy"));
    QPushButton *exportButton = makeButton(Tr::tr("Export CSV…"));
    m_caption->setMinimumWidth(1);
    auto *tools = makeRow({.margins = {cellPadding, 0, cellPadding, 0}},
                          {{m_caption, 1}, copyButton, exportButton});
    makeColumn({.owner = this, .margins = {8, 10, 8, 8}}, {tools, m_view});

    connect(copyButton, &QPushButton::clicked, this, &TablePanel::copy);
    connect(exportButton, &QPushButton::clicked, this, &TablePanel::exportCsv);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const std::vector<int> rows = rowsToGive(true); !m_refreshing && rows.size() == 1)
            emit currentChanged(LagRow(m_model->rowAt(rows.front())));
    });
    connect(m_view, &QTableView::activated, this, [this](const QModelIndex &index) {
        emit activated(LagRow(m_model->rowAt(index.row()))); // A copy: receivers replace the rows.
    });
}

void TablePanel::setRows(const QString &subject, std::vector<LagRow> rows)
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const bool isNewSubject = std::exchange(m_subject, subject) != subject;
    if (isNewSubject)
        m_model->setRows({});
    m_caption->setText(rows.empty() ? m_whenEmpty
                                    : Tr::tr("%1, as of %2")
                                          .arg(Tr::tr("%Ln rows", nullptr, int(std::ssize(rows))),
                                               formatZoned(rows.front().source->at.utc)));
    m_model->setRows(std::move(rows));
    fitColumns(isNewSubject);
}

/// A number that outgrows its column would lose its leading digits.
void TablePanel::fitColumns(bool mayShrink)
{
    const int first = std::max(0, m_view->rowAt(0));
    const int end = std::min(m_model->rowCount(), first + rowsMeasured);
    for (int column = 0; column < m_model->columnCount(); ++column) {
        // Shaping every cell's text would stall the window, so only the longest are measured.
        std::multimap<qsizetype, QModelIndex, std::greater<>> byLength;
        for (int row = first; row < end; ++row) {
            const QModelIndex cell = m_model->index(row, column);
            byLength.emplace(cell.data().toString().size(), cell);
        }
        int needed = mayShrink ? m_view->horizontalHeader()->sectionSizeHint(column)
                               : m_view->columnWidth(column);
        for (int measured = 0; const auto &[length, cell] : byLength) {
            if (measured++ < 3)
                needed = std::max(needed, m_view->sizeHintForIndex(cell).width());
        }
        if (needed != m_view->columnWidth(column))
            m_view->setColumnWidth(column, needed);
    }
}

void TablePanel::select(const QString &key)
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    if (const std::optional<int> row = m_model->rowOf(key)) {
        m_view->selectRow(*row);
        m_view->scrollTo(m_model->index(*row, 0));
    } else {
        m_view->clearSelection();
    }
}

std::vector<int> TablePanel::rowsToGive(bool selectedOnly) const
{
    std::vector<int> rows;
    for (int row = 0; row < m_model->rowCount(); ++row) {
        if (!selectedOnly || m_view->selectionModel()->isSelected(m_model->index(row, 0)))
            rows.push_back(row);
    }
    return rows;
}

void TablePanel::copy() const
{
    QGuiApplication::clipboard()->setText(
        m_model->toCsv(rowsToGive(m_view->selectionModel()->hasSelection()), u'\t'));
}

void TablePanel::exportCsv()
{
    saveAs(this, m_subject + u' ' + accessibleName(), u"csv"_s,
           m_model->toCsv(rowsToGive(false), u',').toUtf8());
}

} // namespace lagwarden
