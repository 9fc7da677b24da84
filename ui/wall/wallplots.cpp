// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wall/wallplots.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/report/scales.h"
#include "ui/theme/painting.h"
#include "ui/wall/walllayout.h"
#include "ui/wall/wallpainting.h"

#include <QPainter>

#include <set>

namespace lagwarden::wall {
namespace {

constexpr int numbersWidth = 146;
constexpr int namesWidth = 330;
constexpr int tagsWidth = 226;
constexpr int titleHeight = 62;
constexpr int axisHeight = 54;
constexpr int labelPitch = 40;
constexpr int thinnestWallBand = 5;

} // namespace

Plots::Plots(QPainter &painter, const QRect &panel, const WallScene &scene, const HeatScale &scale)
    : m_painter(painter)
    , m_panel(panel)
    , m_scene(scene)
    , m_grid(*scene.grid)
    , m_cluster(scene.clusters.at(scene.cluster))
    , m_scale(scale)
{
    const QRect both = panel.adjusted(scene.shown ? numbersWidth : namesWidth, titleHeight,
                                      -tagsWidth, -axisHeight);
    const int rates = std::clamp(both.height() * 3 / 10, 84, 220);
    m_heat = both.adjusted(0, 0, 0, -rates - 36);
    m_rates = both.adjusted(0, both.height() - rates, 0, 0);
}

double Plots::xOf(Millis time) const
{
    const double share =
        toSeconds(time - m_scene.plotFrom) / toSeconds(m_scene.plotTo - m_scene.plotFrom);
    return m_heat.left() + share * m_heat.width();
}

QRectF Plots::columnsRect(int first, int end, const QRect &area) const
{
    return {QPointF(xOf(m_grid.columns.beginOf(first)), area.top()),
            QPointF(xOf(m_grid.columns.beginOf(end)), area.bottom() + 1)};
}

QRect Plots::labelRect(int top, int height) const
{
    return {m_panel.left() + 16, top, m_heat.left() - m_panel.left() - 32, height};
}

void Plots::paint()
{
    fillPanel(m_painter, m_panel);
    paintTitle();
    if (m_grid.columns.count == 0 || m_scene.plotTo <= m_scene.plotFrom)
        return;
    paintHeatmap();
    paintRowLabels();
    paintRates();
    paintAxis();
}

void Plots::paintTitle()
{
    QRect line(m_panel.left() + WallLayout::padding, m_panel.top() + 8,
               m_panel.width() - 2 * WallLayout::padding, 48);
    flowBack(m_painter, line, HeatScale::powerText(m_scale.highPower, Metric::Backlog),
             font(smallText), theme().secondary, 14);
    const QRect bar(line.right() - 160, line.center().y() - 11, 160, 24);
    QLinearGradient colors(bar.topLeft(), bar.topRight());
    for (int stop = 0; stop <= 16; ++stop)
        colors.setColorAt(stop / 16.0, HeatScale::colorAt(stop / 16.0));
    m_painter.fillRect(bar, colors);
    line.setRight(bar.left() - 14);
    flowBack(m_painter, line, u"≤"_s + HeatScale::powerText(m_scale.lowPower, Metric::Backlog),
             font(smallText), theme().secondary);
    flow(m_painter, line, m_scene.shown ? Tr::tr("Lag by partition") : Tr::tr("Lag by group"),
         font(36), theme().secondary);
    if (std::ranges::any_of(m_grid.totals, &Cell::isImported))
        flow(m_painter, line, Tr::tr("underlined: imported"), font(smallText), theme().muted);
    else if (std::ranges::any_of(m_grid.totals, &Cell::isRebuilt))
        flow(m_painter, line, Tr::tr("underlined: rebuilt"), font(smallText), theme().muted);
}

void Plots::hatchWhere(const QRect &area, const std::function<bool(int)> &test)
{
    const auto holds = [&](int column) {
        return column < m_grid.columns.count && m_grid.firstSample
               && m_grid.columns.beginOf(column + 1) > *m_grid.firstSample && test(column);
    };
    for (int column = 0; column < m_grid.columns.count; ++column) {
        const int first = column;
        while (holds(column))
            ++column;
        if (column > first)
            hatch(m_painter, columnsRect(first, column, area) & QRectF(area));
    }
}

/// Rows that share a band show their worst. An unknown cell is left clear.
QImage Plots::heatImage(int bands) const
{
    const size_t rows = m_grid.rows.size();
    QImage image(m_grid.columns.count, bands, QImage::Format_ARGB32_Premultiplied);
    for (int band = 0; band < bands; ++band) {
        for (int column = 0; column < image.width(); ++column) {
            double worst = qQNaN();
            for (size_t row = band * rows / bands; row < (band + 1) * rows / bands; ++row)
                worst = std::fmax(worst, m_grid.cells[row][column].backlog);
            image.setPixel(column, band,
                           std::isnan(worst) ? 0
                                             : HeatScale::colorAt(m_scale.position(worst)).rgb());
        }
    }
    return image;
}

void Plots::paintHeatmap()
{
    const int bands = std::min(int(m_grid.rows.size()), m_heat.height() / thinnestWallBand);
    if (bands <= 0) {
        drawLabel(m_painter, m_heat, Tr::tr("Nothing measured yet"), font(smallText), theme().muted,
                  Qt::AlignHCenter);
        return;
    }
    m_painter.fillRect(m_heat, theme().field);
    hatchWhere(m_heat, [](int) { return true; });
    m_painter.save();
    m_painter.setClipRect(m_heat);
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.drawImage(columnsRect(0, m_grid.columns.count, m_heat), heatImage(bands));
    const double height = m_heat.height() / double(bands);
    for (int band = 1; band < bands && height >= 8; ++band)
        m_painter.fillRect(
            QRectF(m_heat.left(), m_heat.top() + band * height - 0.75, m_heat.width(), 1.5),
            theme().panel);
    const QRect under(m_heat.left(), m_heat.bottom() + 6, m_heat.width(), 5);
    m_painter.setClipRect(under);
    for (int column = 0; column < m_grid.columns.count; ++column) {
        if (m_grid.totals[column].isImported() || m_grid.totals[column].isRebuilt())
            m_painter.fillRect(columnsRect(column, column + 1, under), theme().muted);
    }
    m_painter.restore();
}

void Plots::paintRowLabels()
{
    const std::vector<RowKey> &rows = m_grid.rows;
    if (rows.empty())
        return;
    std::set<int> taken;
    const auto label = [&](size_t row, const Finding *finding) {
        const int y = std::clamp(
            m_heat.top() + int((double(row) + 0.5) * m_heat.height() / double(rows.size())),
            m_heat.top() + 14, std::max(m_heat.top() + 14, m_heat.bottom() - 14));
        if (const auto near = taken.upper_bound(y - labelPitch);
            near != taken.end() && *near < y + labelPitch)
            return;
        taken.insert(y);
        drawLabel(m_painter, labelRect(y - 24, 48),
                  m_scene.shown ? Tr::tr("P%1").arg(rows[row].partition.value_or(0))
                                : printable(rows[row].name),
                  font(smallText, finding ? QFont::DemiBold : QFont::Normal),
                  finding ? theme().text : theme().secondary, Qt::AlignRight, Qt::ElideMiddle);
        if (!finding)
            return;
        QRect tag(m_heat.right() + 18, y - 24, tagsWidth - 26, 48);
        flowMarker(m_painter, tag, finding->severity, 26);
        flow(m_painter, tag, partitionTagFor(finding->code), font(40, QFont::DemiBold),
             theme().colorOf(finding->severity));
    };
    if (!m_scene.shown) {
        // Where not every name fits, the worst groups get theirs.
        for (const WallGroup &entry : m_scene.others) {
            const RowKey key{entry.group->name};
            if (const auto row = std::lower_bound(rows.begin(), rows.end(), key);
                entry.cluster == m_scene.cluster && row != rows.end() && *row == key)
                label(size_t(row - rows.begin()), nullptr);
        }
        return;
    }
    for (const Finding &finding : m_scene.shown->group->findings) {
        if (m_cluster.staleFor || partitionTagFor(finding.code).isEmpty())
            continue;
        for (const TopicPartition &id : finding.partitions) {
            const RowKey key{id.topic, id.partition};
            if (const auto row = std::lower_bound(rows.begin(), rows.end(), key);
                row != rows.end() && *row == key)
                label(size_t(row - rows.begin()), &finding);
        }
    }
    label(0, nullptr);
    label(rows.size() - 1, nullptr);
}

void Plots::paintRates()
{
    const std::vector<Cell> &cells = m_grid.totals;
    double peak = 0;
    for (int column = 0; column < m_grid.columns.count; ++column) {
        if (m_grid.columns.beginOf(column + 1) > m_scene.plotFrom)
            peak = std::fmax(peak, std::fmax(cells[column].in, cells[column].out));
    }
    const double top = roundTop(peak);
    const auto yOf = [&](double rate) {
        return m_rates.bottom() - m_rates.height() * std::min(rate / top, 1.0);
    };
    hatchWhere(m_rates, [&](int column) {
        return std::isnan(cells[column].in) && !cells[column].isMeasuring(Metric::In);
    });
    m_painter.fillRect(m_rates.left(), m_rates.top(), m_rates.width(), 2, theme().grid);
    m_painter.fillRect(m_rates.left(), m_rates.bottom(), m_rates.width(), 2, theme().border);
    drawLabel(m_painter, labelRect(m_rates.top() - 12, 44), formatTick(top), font(smallText),
              theme().muted, Qt::AlignRight);
    drawLabel(m_painter, labelRect(m_rates.bottom() - 32, 44), Tr::tr("0/s"), font(smallText),
              theme().muted, Qt::AlignRight);

    const Totals &totals =
        m_scene.shown ? m_scene.shown->group->totals : m_cluster.assessment->totals;
    for (const Metric metric : {Metric::In, Metric::Out}) {
        const bool isIn = metric == Metric::In;
        const QColor color = isIn ? theme().secondary : theme().accent;
        QPolygonF run;
        m_painter.save();
        m_painter.setClipRect(m_rates.adjusted(0, -4, 0, 4));
        m_painter.setPen(QPen(color, 4, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
        for (int column = 0; column <= m_grid.columns.count; ++column) {
            const double rate =
                column < m_grid.columns.count ? cells[column].value(metric) : qQNaN();
            if (!std::isnan(rate))
                run << QPointF(xOf(m_grid.columns.beginOf(column + 1)), yOf(rate));
            else
                m_painter.drawPolyline(std::exchange(run, {}));
        }
        m_painter.restore();

        const Sum<double> &rate = isIn ? totals.in : totals.out;
        const bool isUpper = isIn == (totals.in.sum * 1.05 >= totals.out.sum);
        drawLabel(
            m_painter,
            {m_rates.right() + 18, m_rates.center().y() - (isUpper ? 44 : 2), tagsWidth - 24, 44},
            (isIn ? Tr::tr("In %1") : Tr::tr("Out %1"))
                .arg(m_cluster.staleFor || !rate.value() ? unknownMark : sumText(rate)),
            font(smallText, QFont::Medium), color);
    }
}

void Plots::paintAxis()
{
    const QRect line(m_rates.left(), m_rates.bottom() + 6, m_rates.width(), 44);
    for (const Millis time : roundTimes(m_scene.plotFrom, m_scene.plotTo, m_rates.width() / 150)) {
        const int x = int(xOf(time));
        if (x > line.right() - 50 || time % 1min != 0ms)
            continue;
        m_painter.fillRect(x - 1, m_rates.bottom(), 3, 9, theme().border);
        drawLabel(m_painter, {x - 80, line.top(), 160, 44}, formatLocal(time, u"HH:mm"_s),
                  font(smallText), theme().secondary, Qt::AlignHCenter);
    }
    drawLabel(m_painter, {line.right() + 18, line.top(), tagsWidth - 24, 44}, Tr::tr("Now"),
              font(smallText), theme().text);
}

} // namespace lagwarden::wall
