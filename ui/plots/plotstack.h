// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/plots/heatmappane.h"
#include "ui/plots/linepane.h"
#include "ui/plots/markstrip.h"
#include "ui/plots/readout.h"

#include <QWidget>

namespace lagwarden {

/// The heatmap and both graphs on one time axis, under one cursor. It draws a scene and reports
/// gestures; its owner changes the scene.
class PlotStack : public QWidget
{
    Q_OBJECT

public:
    explicit PlotStack(const PlotScene &scene, QWidget *parent = nullptr);

    /// Call this whenever the scene has changed.
    void refresh();
    QRect heatmapRect() const { return m_heatmap->rect(); }
    QRect rowRect(int row) const { return m_heatmap->bandRect(row); }
    std::optional<int> rowAt(QPoint point) const;
    std::optional<Readout> readout() const;
    MarkStrip markStrip() const;

signals:
    void rowClicked(int row);
    void rowStepped(int by);
    void zoomed(double factor, lagwarden::Millis anchor);
    void panned(lagwarden::Millis by);
    void resized();

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    class Canvas;

    void layOutPanes();
    void setPointer(std::optional<QPoint> pointer);
    Millis timeAt(int x) const;
    std::optional<int> columnUnderPointer() const;
    void paintTimeAxis(QPainter &painter) const;
    void frameRuns(QPainter &painter, Cell::Flag flag, const QString &label,
                   const QString &shortLabel) const;
    void paintCursor(QPainter &painter) const;

    const PlotScene &m_scene;
    Canvas *m_plot;

    std::optional<HeatmapPane> m_heatmap;
    std::optional<LinePane> m_backlog;
    std::optional<LinePane> m_rates;
    std::optional<QPoint> m_pointer;
    std::optional<int> m_dragFrom;
    bool m_dragged = false;
    int m_labelWidth = 52;
    bool m_isFilled = false; ///< Filling waits for a paint, as a switch of group resizes often.
};

} // namespace lagwarden
