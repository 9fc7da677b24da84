// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/plotstack.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <qcustomplot.h>

#include <QLoggingCategory>

namespace lagwarden {
namespace {

// The benchmark times the rebuilt past by this category.
Q_LOGGING_CATEGORY(plotPaintLog, "lagwarden.paint", QtWarningMsg)

constexpr int rightMargin = 82;
constexpr int titleMargin = 32;
constexpr int axisMargin = 24;

/// Lets plain QPainter code draw on one of the plot's layers.
class Sketch : public QCPLayerable
{
public:
    Sketch(QCustomPlot *plot, const QString &layer, std::function<void(QPainter &)> paint)
        : QCPLayerable(plot, layer)
        , m_paint(std::move(paint))
    {}

protected:
    void applyDefaultAntialiasingHint(QCPPainter *painter) const override
    {
        painter->setAntialiasing(false);
    }
    void draw(QCPPainter *painter) override { m_paint(*painter); }

private:
    std::function<void(QPainter &)> m_paint;
};

} // namespace

/// Never shown: as a widget it would clear and blend three buffers for each redraw.
class PlotStack::Canvas : public QCustomPlot
{
public:
    using QCustomPlot::draw; // toPainter() would turn the fast lines off.
    using QCustomPlot::QCustomPlot;

protected:
    void resizeEvent(QResizeEvent *) override {} // Its viewport is ours to set.
};

PlotStack::PlotStack(const PlotScene &scene, QWidget *parent)
    : QWidget(parent)
    , m_scene(scene)
    , m_plot(new Canvas(this))
{
    setAccessibleName(Tr::tr("Heatmap, backlog and rates over time"));
    setAccessibleDescription(Tr::tr("The current values are also in the tables."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(400, 205);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_plot->hide();
    m_plot->setPlottingHint(
        QCP::phFastPolylines); // Wide antialiased lines take seconds without it.
    m_plot->plotLayout()->clear();
    m_plot->plotLayout()->setRowSpacing(0);
    const auto addArea = [this] {
        auto *area = new QCPAxisRect(m_plot);
        area->setAutoMargins(QCP::msNone);
        area->setMinimumSize(1, 1);
        m_plot->plotLayout()->addElement(m_plot->plotLayout()->rowCount(), 0, area);
        return area;
    };
    m_heatmap.emplace(addArea(), scene);
    m_backlog.emplace(addArea(), scene, std::vector{Metric::Backlog});
    m_rates.emplace(addArea(), scene, std::vector{Metric::In, Metric::Out});

    new Sketch(m_plot, u"grid"_s, [this](QPainter &painter) {
        m_heatmap->paintUnder(painter);
        m_backlog->paintUnder(painter);
        m_rates->paintUnder(painter);
    });
    new Sketch(m_plot, u"axes"_s, [this](QPainter &painter) {
        m_heatmap->paintOver(painter);
        m_backlog->paintOver(painter);
        m_rates->paintOver(painter);
        frameRuns(painter, Cell::Imported, Tr::tr("Imported from Prometheus"), Tr::tr("Imported"));
        frameRuns(painter, Cell::Rebuilt, Tr::tr("Rebuilt from the cluster's logs"),
                  Tr::tr("Rebuilt"));
        markStrip().paint(painter, {m_backlog->rect(), m_rates->rect()});
        paintTimeAxis(painter);
    });
}

void PlotStack::layOutPanes()
{

    const QList<QCPAxisRect *> areas = m_plot->axisRects();
    areas[0]->setMargins({m_labelWidth, 4, rightMargin, MarkStrip::height});
    areas[1]->setMargins({m_labelWidth, titleMargin, rightMargin, 2});
    areas[2]->setMargins({m_labelWidth, titleMargin, rightMargin, axisMargin});

    // A few rows do not need half the height.
    const double heatmap = MarkStrip::height
                           + std::clamp(36.0 * double(m_scene.grid->rows.size()), 72.0,
                                        std::max(72.0, std::min(height() * 0.52, height() - 170.0)
                                                           - MarkStrip::height));
    const double graph = std::max(1.0, (height() - heatmap - axisMargin) / 2);
    m_plot->plotLayout()->setRowStretchFactors({heatmap, graph, graph + axisMargin});
    m_plot->setViewport(rect());
    m_plot->plotLayout()->update(QCPLayoutElement::upLayout);
    for (QCPAxisRect *area : areas)
        area->axis(QCPAxis::atBottom)
            ->setRange(toSeconds(m_scene.window.begin()), toSeconds(m_scene.window.end()));
    m_heatmap->layOut();
    m_isFilled = false;
    update();
}

void PlotStack::refresh()
{
    m_labelWidth = m_heatmap->labelWidth();
    layOutPanes();
}

void PlotStack::paintEvent(QPaintEvent *)
{
    if (!std::exchange(m_isFilled, true)) {
        m_heatmap->fill();
        m_backlog->refresh();
        m_rates->refresh();
    }
    QCPPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    m_plot->draw(&painter);
    painter.setAntialiasing(false);
    paintCursor(painter);
}

void PlotStack::paintTimeAxis(QPainter &painter) const
{
    const QRect area = m_rates->rect();
    const QRect line(area.left(), area.bottom() + 6, area.width(), 16);
    const std::vector<Millis> ticks = m_scene.window.ticks(area.width() / 80);
    const QString end = (m_scene.window.isLive() && !m_scene.isReplay
                             ? Tr::tr("Now")
                             : formatLocal(m_scene.window.end(), u"d MMM"_s))
                        + u", "_s + offsetName(m_scene.window.end());
    const int endLeft =
        std::min(area.right() + 9, width() - 6 - QFontMetrics(fontOf(11)).horizontalAdvance(end));
    const bool withSeconds =
        std::ranges::any_of(ticks, [](Millis time) { return time % 1min != 0ms; });
    for (const Millis time : ticks) {
        const int x = m_scene.xOf(time, area);
        painter.fillRect(x, area.bottom(), 1, 4, theme().border);
        const QString pattern = withSeconds        ? u"HH:mm:ss"_s
                                : isMidnight(time) ? u"d MMM"_s
                                                   : u"HH:mm"_s;
        if (x < endLeft - 29)
            drawLabel(painter, QRect(x - 40, line.top(), 80, 16), formatLocal(time, pattern),
                      fontOf(11), theme().muted, Qt::AlignHCenter);
    }
    drawLabel(painter, QRect(endLeft, line.top(), width() - endLeft, 16), end, fontOf(11),
              theme().secondary);
}

/// Marks the stretches of the heatmap that nobody watched, and says where they are from.
void PlotStack::frameRuns(QPainter &painter, Cell::Flag flag, const QString &label,
                          const QString &shortLabel) const
{
    for (const QRect &run : m_scene.rectsWith(flag, heatmapRect())) {
        if (run.width() < 2)
            continue;
        painter.setPen(QPen(theme().text, 1, Qt::DashLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(run.adjusted(0, 0, -1, -2));
        if (const std::optional<Millis> first = m_scene.grid->firstSample;
            first && flag == Cell::Rebuilt)
            qCDebug(plotPaintLog) << "rebuilt minutes"
                                  << (m_scene.grid->columns.end() - *first) / 1min;
        const QString &text = run.width() > 240 ? label : shortLabel;
        const QRect tag(run.left() + 4, run.top() + 4,
                        QFontMetrics(fontOf(12)).horizontalAdvance(text) + 12, 18);
        if (tag.right() < run.right()) {
            painter.fillRect(tag, theme().panel);
            drawLabel(painter, tag, text, fontOf(12), theme().secondary, Qt::AlignHCenter);
        }
    }
}

Millis PlotStack::timeAt(int x) const
{
    const QRect area = heatmapRect();
    return m_scene.window.begin()
           + m_scene.window.span() * std::clamp(x - area.left(), 0, area.width())
                 / std::max(area.width(), 1);
}

std::optional<int> PlotStack::columnUnderPointer() const
{
    if (!m_pointer || !heatmapRect().united(m_rates->rect()).contains(*m_pointer)
        || markStrip().rect().contains(*m_pointer))
        return std::nullopt;
    return m_scene.grid->columns.columnAt(timeAt(m_pointer->x()));
}

std::optional<Readout> PlotStack::readout() const
{
    const std::optional<int> column = columnUnderPointer();
    if (!column)
        return std::nullopt;
    return Readout::at(m_scene, m_heatmap->rowAt(m_pointer->y(), *column), *column);
}

void PlotStack::paintCursor(QPainter &painter) const
{
    const std::optional<int> column = columnUnderPointer();
    if (!column)
        return;
    const int x = m_pointer->x();
    for (const QRect &area : {heatmapRect(), m_backlog->rect(), m_rates->rect()})
        painter.fillRect(x, area.top(), 1, area.height(), theme().secondary);
    if (const std::optional<int> row = m_heatmap->rowAt(m_pointer->y(), *column)) {
        const QRect band = rowRect(*row);
        painter.setPen(Qt::white);
        painter.drawRect(x - 4, band.top() - 1, 8, band.height() + 1);
    }
    readout()->paint(painter, *m_pointer, rect());
}

void PlotStack::setPointer(std::optional<QPoint> pointer)
{
    m_pointer = pointer;
    update();
}

void PlotStack::mousePressEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_dragFrom = event->pos().x();
    m_dragged = false;
}

void PlotStack::mouseMoveEvent(QMouseEvent *event)
{
    const int moved = m_dragFrom.value_or(event->pos().x()) - event->pos().x();
    m_dragged = m_dragFrom && (m_dragged || std::abs(moved) >= QApplication::startDragDistance());
    setPointer(m_dragged ? std::nullopt : std::optional(event->pos()));
    if (m_dragged) {
        m_dragFrom = event->pos().x();
        emit panned(m_scene.window.span() * moved / std::max(heatmapRect().width(), 1));
    }
}

void PlotStack::mouseReleaseEvent(QMouseEvent *event)
{
    if (!std::exchange(m_dragFrom, std::nullopt) || m_dragged)
        return;
    if (const std::optional<int> row = rowAt(event->pos()))
        emit rowClicked(*row);
}

std::optional<int> PlotStack::rowAt(QPoint point) const
{
    // A label goes by the newest column.
    const bool onLabel = point.x() < heatmapRect().left();
    const Millis time =
        std::min(onLabel ? Millis::max() : timeAt(point.x()), m_scene.window.end() - 1ms);
    const std::optional<int> column = m_scene.grid->columns.columnAt(time);
    return column ? m_heatmap->rowAt(point.y(), *column) : std::nullopt;
}

void PlotStack::wheelEvent(QWheelEvent *event)
{
    const QPoint turn = event->angleDelta(); // 120 to a notch.
    if (std::abs(turn.x()) > std::abs(turn.y()))
        emit panned(m_scene.window.span() * -turn.x() / 1200);
    else if (turn.y() != 0)
        emit zoomed(std::pow(0.8, turn.y() / 120.0), timeAt(int(event->position().x())));
}

void PlotStack::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Down:
        emit rowStepped(event->key() == Qt::Key_Up ? -1 : 1);
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        emit panned(m_scene.window.span() / (event->key() == Qt::Key_Left ? -10 : 10));
        break;
    default:
        QWidget::keyPressEvent(event);
    }
}

MarkStrip PlotStack::markStrip() const
{
    return {m_scene, heatmapRect()};
}

bool PlotStack::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(markStrip().textAt(help->pos())), this);
    return true;
}

void PlotStack::leaveEvent(QEvent *)
{
    setPointer(std::nullopt);
}

void PlotStack::resizeEvent(QResizeEvent *)
{
    layOutPanes();
    emit resized();
}

void PlotStack::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange && m_rates)
        refresh();
}

} // namespace lagwarden
