// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/report/graphs.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/report/scales.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace lagwarden {
namespace {

constexpr int graphHeight = 540;
constexpr double sharpness = 2.5;
constexpr int plotLeft = 62;
constexpr int plotWidth = graphWidth - plotLeft - 14;
constexpr QRgb ink = 0x1B1E23;
constexpr QRgb faint = 0x656D78;
constexpr QRgb rule = 0xD5D8DD;
constexpr QRgb blue = 0x0B6199;

struct Curve
{
    QString name;
    std::vector<double> values; ///< By column; NaN where unknown.
    QRgb color = ink;
    Qt::PenStyle style = Qt::SolidLine;
};

/// Draws panes from the top down.
class Sheet
{
public:
    Sheet(QImage &image, const Grid &grid, Millis from, Millis to)
        : m_painter(&image)
        , m_grid(grid)
        , m_from(from)
        , m_to(to)
    {
        m_painter.scale(sharpness, sharpness);
    }

    void drawHeatmap()
    {
        const int rows = int(m_grid.rows.size());
        const QRectF area =
            beginPane(Tr::tr("Backlog by partition"), std::clamp(rows * 14, 42, 110));
        double peak = 0;
        for (const std::vector<Cell> &row : m_grid.cells) {
            for (const Cell &cell : row)
                peak = std::fmax(peak, cell.backlog);
        }
        const double high = std::max(3.0, std::ceil(std::log10(peak + 1)));
        const double low = std::max(0.0, high - 4);
        drawLegend(area, low, high);
        // Merged rows take the maximum, so that one bad partition stays visible.
        const int bands = std::min(rows, int(area.height()));
        for (int band = 0; band < bands; ++band) {
            for (int column = 0; column < m_grid.columns.count; ++column) {
                double value = qQNaN();
                for (int row = band * rows / bands; row < (band + 1) * rows / bands; ++row)
                    value = std::fmax(value, m_grid.cells[row][column].backlog);
                QRectF cell = columnRect(column, area);
                cell.setTop(area.top() + area.height() * band / bands);
                cell.setHeight(area.height() / bands);
                if (!std::isnan(value))
                    m_painter.fillRect(
                        cell, cividis(std::clamp((std::log10(value + 1) - low) / (high - low), 0.0,
                                                 1.0)));
            }
        }
        const int every = std::max(1, int(std::ceil(rows * 12 / area.height())));
        const bool hasOneTopic = rows > 0 && m_grid.rows.front().name == m_grid.rows.back().name;
        for (int row = 0; row < rows; row += every) {
            const RowKey &key = m_grid.rows[row];
            const QString number = Tr::tr("P%1").arg(key.partition.value_or(0));
            labelAt(area.top() + area.height() * (row + 0.5) / rows,
                    hasOneTopic ? number : key.name + u' ' + number);
        }
    }

    void drawCurves(const QString &title, int height, const std::vector<Curve> &curves)
    {
        const QRectF area = beginPane(title, height);
        double peak = 0;
        for (const Curve &curve : curves) {
            for (const double value : curve.values)
                peak = std::fmax(peak, value);
        }
        const double top = roundTop(peak);
        const auto yOf = [&](double value) { return area.bottom() - area.height() * value / top; };
        for (const double value : {0.0, top / 2, top}) {
            m_painter.fillRect(QRectF(area.left(), yOf(value), area.width(), 0.5), QColor(rule));
            labelAt(yOf(value), formatTick(value));
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        for (double keyLeft = area.right() - 52.0 * double(curves.size());
             const Curve &curve : curves) {
            QPainterPath path;
            for (int column = 0; column < m_grid.columns.count; ++column) {
                if (std::isnan(curve.values[column]))
                    continue;
                const QRectF place = columnRect(column, area);
                const QPointF point(place.right(), yOf(curve.values[column]));
                if (column == 0 || std::isnan(curve.values[column - 1]))
                    path.moveTo(place.left(), point.y());
                path.lineTo(point);
            }
            if (!curve.name.isEmpty()) {
                path.moveTo(keyLeft, area.top() - 12);
                path.lineTo(keyLeft + 18, area.top() - 12);
                write({keyLeft + 22, area.top() - 20, 30, 16}, curve.name, Qt::AlignLeft);
                keyLeft += 52;
            }
            m_painter.strokePath(path, QPen(QColor(curve.color), 1.3, curve.style));
        }
        m_painter.setRenderHint(QPainter::Antialiasing, false);
    }

    void drawTimeAxis()
    {
        const std::vector<Millis> times = roundTimes(m_from, m_to, 7);
        const bool hasSeconds =
            std::ranges::any_of(times, [](Millis t) { return t % 1min != 0ms; });
        for (const Millis time : times) {
            if (xOf(time) < plotLeft + 18) // The name of the zone is there.
                continue;
            const QString pattern = hasSeconds         ? u"HH:mm:ss"_s
                                    : isMidnight(time) ? u"d MMM"_s
                                                       : u"HH:mm"_s;
            m_painter.fillRect(QRectF(xOf(time), m_bottom, 0.6, 4), QColor(faint));
            write({std::min(xOf(time) - 26, graphWidth - 52.0), m_bottom + 4, 52, 14},
                  formatLocal(time, pattern), Qt::AlignHCenter);
        }
        write({0, m_bottom + 4, plotLeft, 14}, offsetName(m_to), Qt::AlignLeft);
    }

    void drawMarks(const std::vector<GraphMark> &marks, Millis start)
    {
        if (start > m_from) {
            for (const QRectF &area : m_panes)
                m_painter.fillRect(QRectF(xOf(start), area.top(), 1, area.height()), QColor(faint));
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        std::array<double, 2> freeFrom{};
        for (const GraphMark &mark : marks) {
            const double x = xOf(mark.at);
            const auto line =
                std::ranges::find_if(freeFrom, [x](double left) { return x >= left; });
            if (mark.at < m_from || mark.at > m_to || line == freeFrom.end())
                continue;
            *line = x + 16;
            const QRectF badge(x - 7.5, 1 + 16.0 * double(line - freeFrom.begin()), 15, 15);
            m_painter.setPen(QPen(QColor(faint), 0.6, Qt::DotLine));
            for (const QRectF &area : m_panes)
                m_painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
            m_painter.setPen(QPen(QColor(faint), 0.6));
            m_painter.drawEllipse(badge);
            write(badge.adjusted(-4, 0, 4, 0), QString::number(mark.number), Qt::AlignHCenter, ink,
                  mark.number < 100 ? 9 : 7);
        }
    }

    int height() const { return int(m_bottom) + 20; }

private:
    double xOf(Millis time) const
    {
        return plotLeft
               + plotWidth
                     * std::clamp(toSeconds(time - m_from) / toSeconds(m_to - m_from), 0.0, 1.0);
    }

    QRectF columnRect(int column, const QRectF &area) const
    {
        return {QPointF(xOf(m_grid.columns.beginOf(column)), area.top()),
                QPointF(xOf(m_grid.columns.beginOf(column + 1)), area.bottom())};
    }

    void write(const QRectF &place, const QString &text, Qt::Alignment alignment,
               QRgb color = faint, int size = 10)
    {
        QFont font;
        font.setFamilies({u"Inter"_s, font.family()});
        font.setPixelSize(size);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        font.setWeight(size > 10 ? QFont::DemiBold : QFont::Normal);
        m_painter.setFont(font);
        m_painter.setPen(QColor(color));
        m_painter.drawText(place, int(alignment | Qt::AlignVCenter),
                           QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, place.width()));
    }

    void labelAt(double y, const QString &text)
    {
        write({0, y - 7, plotLeft - 6, 14}, text, Qt::AlignRight);
    }

    QRectF beginPane(const QString &title, int height)
    {
        write({0, m_bottom + 8, 360, 16}, title, Qt::AlignLeft, ink, 11);
        const QRectF area(plotLeft, m_bottom + 30, plotWidth, height);
        m_bottom = area.bottom();
        m_panes.push_back(area);
        for (int column = 0; column < m_grid.columns.count; ++column) {
            if (std::isnan(m_grid.totals[column].backlog))
                m_painter.fillRect(columnRect(column, area),
                                   QBrush(QColor(0xA9B0BA), Qt::BDiagPattern));
        }
        return area;
    }

    void drawLegend(const QRectF &area, double low, double high)
    {
        const QRectF bar(area.right() - 140, area.top() - 17, 100, 7);
        for (int x = 0; x < 100; ++x)
            m_painter.fillRect(QRectF(bar.left() + x, bar.top(), 1, 7), cividis(x / 99.0));
        write({bar.left() - 124, bar.top() - 4, 120, 14},
              Tr::tr("log scale, ≤ %1").arg(formatTick(std::pow(10, low))), Qt::AlignRight);
        write({bar.right() + 4, bar.top() - 4, 44, 14}, formatTick(std::pow(10, high)),
              Qt::AlignLeft);
    }

    QPainter m_painter;
    const Grid &m_grid;
    Millis m_from;
    Millis m_to;
    double m_bottom = 26;
    std::vector<QRectF> m_panes;
};

std::vector<double> totalsOf(const Grid &grid, Metric metric, double unit = 1)
{
    std::vector<double> values;
    values.reserve(grid.totals.size());
    for (const Cell &cell : grid.totals)
        values.push_back(cell.value(metric) / unit);
    return values;
}

} // namespace

Result<QImage> drawGraphs(IncidentFile &file, const Account &account, const QString &group,
                          const std::vector<GraphMark> &marks)
{
    const Millis start = account.incident.start;
    const Millis leadIn = std::clamp<Millis>((account.end - start) / 4, 30s, Incident::leadIn);
    const Millis from =
        std::clamp(account.span ? account.span->first : start, start - leadIn, start);
    const Millis to = std::max<Millis>(account.end, from + 10s);
    const Result<Grid> grid = file.grid(group, TimeColumns::covering(from, to, 600), to);
    if (!grid)
        return grid.failure();

    const TimeColumns &columns = grid->columns;
    std::vector<double> members(size_t(columns.count), qQNaN());
    const Result<> read = file.forEachSample(group, from, to, [&](const Sample &sample) {
        const int first = columns.columnAt(std::max(sample.begin, from)).value_or(columns.count);
        const int last = columns.columnAt(std::min(sample.end, to) - 1ms).value_or(-1);
        for (int column = first; column <= last && sample.groupSample; ++column)
            members[column] =
                std::fmax(members[column], sample.groupSample->members.value_or(qQNaN()));
    });
    if (!read)
        return read.failure();

    QImage image(QSize(graphWidth, graphHeight) * sharpness, QImage::Format_RGB32);
    image.fill(Qt::white);
    int height = 0;
    {
        const bool isInMinutes =
            std::ranges::any_of(grid->totals, [](const Cell &cell) { return cell.age > 600; });
        Sheet sheet(image, *grid, from, to);
        sheet.drawHeatmap();
        sheet.drawCurves(Tr::tr("Backlog, records"), 66, {{{}, totalsOf(*grid, Metric::Backlog)}});
        sheet.drawCurves(isInMinutes ? Tr::tr("Oldest unread, minutes")
                                     : Tr::tr("Oldest unread, seconds"),
                         56, {{{}, totalsOf(*grid, Metric::Age, isInMinutes ? 60 : 1)}});
        sheet.drawCurves(Tr::tr("Rate, records/s"), 66,
                         {{Tr::tr("In"), totalsOf(*grid, Metric::In), faint, Qt::DashLine},
                          {Tr::tr("Out"), totalsOf(*grid, Metric::Out), blue}});
        sheet.drawCurves(Tr::tr("Members"), 40, {{{}, members}});
        sheet.drawTimeAxis();
        sheet.drawMarks(marks, start);
        height = sheet.height();
    }
    return image.copy(0, 0, image.width(), int(height * sharpness));
}

} // namespace lagwarden
