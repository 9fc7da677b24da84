// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/heatmappane.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/plots/heatbands.h"
#include "ui/plots/readout.h"
#include "ui/theme/painting.h"

#include <qcustomplot.h>

#include <span>

namespace lagwarden {
namespace {

constexpr int thinnestBand = 3; // Pixels: enough for one bad partition in thousands to be seen.
constexpr int labelHeight = 13;
// Colours 1 to 255 are the scale. 0 is the panel's own, for cells that show nothing at all.
constexpr int colorCount = 256;
constexpr double blank = 0;

QCPColorGradient gradient()
{
    QCPColorGradient colors;
    colors.setLevelCount(colorCount);
    colors.setColorStopAt(0, theme().panel);
    for (int level = 1; level < colorCount; ++level)
        colors.setColorStopAt(level / (colorCount - 1.0),
                              HeatScale::colorAt((level - 1) / (colorCount - 2.0)));
    colors.setNanHandling(QCPColorGradient::nhTransparent); // The hatch shows through.
    return colors;
}

} // namespace

HeatmapPane::HeatmapPane(QCPAxisRect *area, const PlotScene &scene)
    : m_scene(scene)
    , m_area(area)
    , m_map(new QCPColorMap(area->axis(QCPAxis::atBottom), area->axis(QCPAxis::atLeft)))
{
    m_map->setInterpolate(false); // Neighbouring partitions are unrelated.
    m_map->setDataRange({0, colorCount - 1});
    m_map->valueAxis()->setRangeReversed(true);
    for (QCPAxis *axis : area->axes())
        axis->setVisible(false);
}

QRect HeatmapPane::rect() const
{
    return m_area->rect();
}

int HeatmapPane::firstRowOf(int band) const
{
    return int((qint64(band) * m_rowCount + m_bandCount - 1) / m_bandCount);
}

QRect HeatmapPane::bandRect(int row) const
{
    const QRect all = rect();
    const int band = int(qint64(row) * m_bandCount / m_rowCount);
    const auto edge = [&](int index) {
        return all.top() + int(std::lround(double(index) * all.height() / m_bandCount));
    };
    return {all.left(), edge(band), all.width(), edge(band + 1) - edge(band)};
}

void HeatmapPane::layOut()
{
    m_rowCount = int(m_scene.grid->rows.size());
    m_bandCount = std::min(m_rowCount, std::max(1, rect().height() / thinnestBand));
}

void HeatmapPane::fill()
{
    const Grid &grid = *m_scene.grid;
    const int columnCount = grid.columns.count;
    m_map->setVisible(m_rowCount > 0);
    m_partlyKnown.clear();
    m_unknown = {};
    if (m_rowCount == 0)
        return;

    // A colour map's range runs between the centres of its outer cells, unless it has only one.
    const auto centres = [](double begin, double end, int count) {
        const double half = count > 1 ? (end - begin) / count / 2 : 0;
        return QCPRange(begin + half, end - half);
    };
    m_map->setGradient(gradient());
    m_map->valueAxis()->setRange(0, m_bandCount);
    QCPColorMapData *data = m_map->data();
    data->setSize(columnCount, m_bandCount);
    data->setRange(
        centres(toSeconds(grid.columns.begin), toSeconds(grid.columns.end()), columnCount),
        centres(0, m_bandCount, m_bandCount));

    const HeatPositions positionOf(m_scene.scale);
    std::vector<BandCell> merged(columnCount);
    for (int band = 0; band < m_bandCount; ++band) {
        mergeRows(
            {grid.cells.begin() + firstRowOf(band), grid.cells.begin() + firstRowOf(band + 1)},
            m_scene.metric, merged);
        for (int column = 0; column < columnCount; ++column) {
            const BandCell &cell = merged[column];
            const bool isKnown = cell.peak != BandCell::nothing;
            double level = Cell::unknown;
            if (isKnown)
                level = 1.5 + positionOf(cell.peak) * (colorCount - 2);
            else if (cell.isMeasuring || !m_scene.wasWatched(column))
                level = blank;
            else
                m_unknown |= QRect(column, band, 1, 1);
            data->setCell(column, band, level);

            if (!isKnown || !cell.isLacking)
                continue;
            if (!m_partlyKnown.empty()
                && m_partlyKnown.back().topRight() == QPoint(column - 1, band))
                m_partlyKnown.back().setRight(column);
            else
                m_partlyKnown.emplace_back(column, band, 1, 1);
        }
    }
}

int HeatmapPane::worstRow(int first, int end, int column) const
{
    const auto valueOf = [&](int row) {
        const double value = m_scene.grid->cells[row][column].value(m_scene.metric);
        return std::isnan(value) ? std::numeric_limits<double>::min() : value; // Worse than zero.
    };
    int worst = first;
    for (int row = first + 1; row < end; ++row) {
        if (valueOf(row) > valueOf(worst))
            worst = row;
    }
    return worst;
}

std::optional<int> HeatmapPane::rowAt(int y, int column) const
{
    const QRect all = rect();
    if (m_rowCount == 0 || y < all.top() || y > all.bottom())
        return std::nullopt;
    const int band = int((y - all.top() + 0.5) * m_bandCount / all.height());
    return worstRow(firstRowOf(band), firstRowOf(band + 1), column);
}

int HeatmapPane::labelWidth() const
{
    const QFontMetrics metrics(fontOf(11, QFont::DemiBold));
    const std::vector<RowKey> &rows = m_scene.grid->rows;
    std::vector<const RowKey *> candidates;
    for (size_t row = 0; row < rows.size(); ++row) {
        if (row + 1 == rows.size() || rows[row + 1].name != rows[row].name)
            candidates.push_back(&rows[row]);
    }
    // Measuring thousands would stall the window, and a label that does not fit is elided.
    const auto measured = candidates.begin() + std::min<qsizetype>(std::ssize(candidates), 16);
    std::ranges::partial_sort(candidates, measured, std::greater(),
                              [](const RowKey *row) { return row->name.size(); });
    int widest = 0;
    for (const RowKey *row : std::span(candidates.begin(), measured))
        widest = std::max(widest, metrics.horizontalAdvance(rowLabel(m_scene, *row).left(40)));
    return std::clamp(widest + 12, 52, 170);
}

void HeatmapPane::paintUnder(QPainter &painter) const
{
    if (m_unknown.isEmpty() || !m_scene.grid->firstSample)
        return;
    QRect watched = rect().adjusted(0, 0, -1, -1); // QCustomPlot ends the map a pixel early.
    watched.setLeft(
        m_scene.xOf(std::max(*m_scene.grid->firstSample, m_scene.grid->columns.begin), watched));
    drawHatch(painter, watched & rectOf(m_unknown).adjusted(-1, -1, 1, 1));
}

void HeatmapPane::paintOver(QPainter &painter) const
{
    if (m_rowCount == 0) {
        if (m_scene.grid->columns.count > 0) {
            drawLabel(painter, rect(),
                      m_scene.window.isLive()
                          ? Tr::tr("Nothing has been measured here yet.")
                          : Tr::tr("Nothing was recorded in this range. Press Home for live."),
                      fontOf(13), theme().muted, Qt::AlignHCenter);
        }
        return;
    }
    paintPartlyKnown(painter);
    paintDividers(painter);
    paintUnwatched(painter);
    paintLabels(painter);
    paintMargin(painter);
    if (const std::optional<int> row = m_scene.selectedRow()) {
        painter.setPen(theme().accent);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(bandRect(*row).adjusted(-1, -1, 0, 0));
    }
}

QRect HeatmapPane::rectOf(const QRect &cells) const
{
    return m_scene.columnRect(cells.left(), bandRect(firstRowOf(cells.top())))
           | m_scene.columnRect(cells.right(), bandRect(firstRowOf(cells.bottom())));
}

void HeatmapPane::paintPartlyKnown(QPainter &painter) const
{
    for (const QRect &run : m_partlyKnown)
        painter.fillRect(rectOf(run), QBrush(theme().muted, Qt::BDiagPattern));
}

/// Says why the left part is blank, where there is room to.
void HeatmapPane::paintUnwatched(QPainter &painter) const
{
    const std::optional<Millis> first = m_scene.grid->firstSample;
    if (!first || *first <= m_scene.window.begin())
        return;
    QRect unwatched = rect();
    unwatched.setRight(m_scene.xOf(*first, unwatched) - 1);
    painter.setPen(theme().grid);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(unwatched.adjusted(0, 0, -1, -2));
    if (unwatched.width() > 240) {
        drawLabel(painter, unwatched,
                  (std::ranges::any_of(
                       m_scene.grid->totals,
                       [](const Cell &cell) { return cell.isImported() || cell.isRebuilt(); })
                       ? Tr::tr("Nothing is known before %1")
                       : Tr::tr("Not watched before %1"))
                      .arg(formatZoned(*first)),
                  fontOf(12), theme().muted, Qt::AlignHCenter);
    }
}

/// A wider gap between topics. Only where rows are tall enough for a gap to hide none.
void HeatmapPane::paintDividers(QPainter &painter) const
{
    const std::vector<RowKey> &rows = m_scene.grid->rows;
    const int rowHeight = rect().height() / m_rowCount;
    for (int row = 1; row < m_rowCount; ++row) {
        const bool newTopic = rows[row].partition && rows[row].name != rows[row - 1].name;
        const int gap = (rowHeight >= 7 ? 1 : 0) + (newTopic ? (rowHeight >= 7 ? 2 : 1) : 0);
        if (gap == 0)
            continue;
        const QRect band = bandRect(row);
        painter.fillRect(band.left(), band.top() - gap / 2, band.width(), gap, theme().panel);
    }
}

/// As many as fit: the selected row, then the first of each topic, then round numbers.
void HeatmapPane::paintLabels(QPainter &painter) const
{
    const std::vector<RowKey> &rows = m_scene.grid->rows;
    const int needed = std::min(labelHeight, std::max(10, rect().height() / m_rowCount));
    std::set<int> taken;
    const auto place = [&](int row, bool withTopic, bool strong) {
        const int y = bandRect(row).center().y();
        const auto near = taken.upper_bound(y - needed);
        if (near != taken.end() && *near < y + needed)
            return;
        taken.insert(y);
        paintLabel(painter, row, withTopic, strong);
    };
    if (const std::optional<int> row = m_scene.selectedRow())
        place(*row, true, true);
    for (int row = 0; row < m_rowCount; ++row) {
        if (row == 0 || rows[row].name != rows[row - 1].name)
            place(row, true, false);
    }
    int every = 1;
    for (int turn = 0; every * rect().height() < needed * m_rowCount; ++turn)
        every = turn % 3 == 1 ? every * 5 / 2 : every * 2; // 1, 2, 5, 10
    for (int row = 0; row < m_rowCount; ++row) {
        if (rows[row].partition.value_or(0) % every == 0)
            place(row, false, false);
    }
}

void HeatmapPane::paintLabel(QPainter &painter, int row, bool withTopic, bool strong) const
{
    const RowKey &key = m_scene.grid->rows[row];
    const int left = m_area->outerRect().left();
    const QRect line(left, bandRect(row).center().y() - labelHeight / 2 + 1,
                     rect().left() - left - 8, labelHeight);
    drawLabel(painter, line,
              withTopic || !key.partition ? rowLabel(m_scene, key)
                                          : Tr::tr("P%1").arg(*key.partition),
              fontOf(11, strong ? QFont::DemiBold : QFont::Normal),
              strong ? theme().text : theme().secondary, Qt::AlignRight, Qt::ElideMiddle);
}

/// Tags for the rows that a finding names, and the worst value where there is room.
void HeatmapPane::paintMargin(QPainter &painter) const
{
    std::set<int> taken;
    const auto claimLine = [&](int row) -> std::optional<QRect> {
        const QRect band = bandRect(row);
        const int y = band.center().y();
        if (const auto near = taken.upper_bound(y - labelHeight);
            near != taken.end() && *near < y + labelHeight)
            return std::nullopt;
        taken.insert(y);
        return QRect(band.right() + 6, y - 7, m_area->outerRect().right() - band.right() - 6, 16);
    };
    for (int row = 0; row < m_rowCount && m_scene.window.isLive(); ++row) {
        const auto tag = m_scene.tags.find(m_scene.grid->rows[row]);
        const std::optional<QRect> line = tag == m_scene.tags.end() ? std::nullopt : claimLine(row);
        if (!line)
            continue;
        const Severity severity = severityOf(tag->second);
        drawMarker(painter, QPointF(line->left() + 7, line->center().y() + 1), severity, 9);
        drawLabel(painter, line->adjusted(17, 0, 0, 0), partitionTagFor(tag->second),
                  fontOf(12, QFont::Medium), theme().colorOf(severity));
    }
    int worst = 0;
    double value = 0;
    for (int row = 0; row < m_rowCount; ++row) {
        if (const double candidate = m_scene.endCell(row).value(m_scene.metric);
            candidate > value) {
            worst = row;
            value = candidate;
        }
    }
    const std::optional<QRect> line = claimLine(worst);
    if (value == 0 || m_rowCount < 2 || !line)
        return;
    const Metric metric = m_scene.metric;
    drawLabel(painter, *line,
              u"◂ "_s
                  + (metric == Metric::Backlog ? formatCount(value)
                     : metric == Metric::Age   ? formatDuration(fromSeconds(value))
                                               : formatRate(value)),
              fontOf(12, QFont::Medium), theme().text);
}

} // namespace lagwarden
