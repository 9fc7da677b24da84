// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/connection/clusterconnection.h"
#include "ui/plots/plotscene.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace lagwarden {

class HeatLegend;
class Segments;
class TimelinePlot;

/// The plots with their controls. It keeps the scene, and fills it from the cluster's history.
class TimelinePanel : public QWidget
{
    Q_OBJECT

public:
    explicit TimelinePanel(QWidget *parent = nullptr);
    ~TimelinePanel() override;

    /// `subject` heads saved images.
    void present(ClusterConnection *connection, const Series &series, const QString &subject,
                 bool isStale);
    const PlotScene &scene() const { return m_scene; }

    void select(const std::optional<RowKey> &row);
    std::optional<RowKey> selected() const { return m_scene.selected; }
    void setMetric(Metric metric);
    void chooseRange(int preset);
    void zoom(double factor);
    void pan(double shareOfSpan);
    void pause();
    void goLive();

    /// The plots under a heading that says what and when they show.
    QImage image();
    void copyImage();
    void saveImage();

signals:
    void groupChosen(const QString &group);

protected:
    void showEvent(QShowEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void connectControls();
    void annotate(const GroupLag &group);
    void takeRow(int row);
    void takeWindow();
    void load();
    void take(const GridPtr &grid);
    void redraw();

    PlotScene m_scene;
    QPointer<ClusterConnection> m_connection;
    Series m_series;
    QString m_subject;
    bool m_isStale = false;
    std::optional<Millis> m_onset;    ///< Of a surge, which the plots reach back to.
    std::optional<quint64> m_loading; ///< The generation of the read under way.
    quint64 m_generation = 0;         ///< Changes with the cluster or series.
    bool m_loadAgain = false;

    QLabel *m_title;
    Segments *m_metrics;
    HeatLegend *m_legend;
    QPushButton *m_notLive;
    Segments *m_ranges;
    TimelinePlot *m_plot;
};

} // namespace lagwarden
