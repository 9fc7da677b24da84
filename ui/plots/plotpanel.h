// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/prometheus/queryreading.h"
#include "ui/plots/plotscene.h"

#include <QPointer>
#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace lagwarden {

class HeatLegend;
class QueryRows;
class Segments;
class PlotStack;

/// Where the plots' samples come from: a cluster's history, or a recording.
struct PlotSource
{
    using Done = std::function<void(const GridPtr &)>;

    QPointer<QObject> owner; ///< Nothing is read once it is gone.
    Series series;
    QString subject; ///< It is the heading of saved images.
    Millis now{};
    Millis pace{};
    bool isStale = false;
    bool isReplay = false;
    std::function<void(const Series &, const TimeColumns &, QObject *context, const Done &)> read;
};

/// The plots with their controls. It keeps the scene, and fills it from a source.
class PlotPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlotPanel(QWidget *parent = nullptr);
    ~PlotPanel() override;

    /// `newest` is empty while the data is stale. `group` gives owners and findings, if any.
    void present(PlotSource source, Frame newest, const GroupLag *group = nullptr);
    void setMarks(const TimelineEntries &marks);
    void setReadings(const QueryReadings &readings);
    /// Brings a moment into sight, and points at it.
    void showTime(Millis time);
    const PlotScene &scene() const { return m_scene; }

    void select(const std::optional<RowKey> &row);
    std::optional<RowKey> selected() const { return m_scene.selected; }
    void setMetric(Metric metric);
    void chooseRange(int preset);
    void zoom(double factor);
    void pan(double shareOfSpan);
    void pause();
    void goLive();

    QImage image();
    void copyImage();
    void saveImage();

signals:
    void groupChosen(const QString &group);
    void recordsWanted(const lagwarden::TopicPartition &partition);
    /// The user wants to skip a record on the selected partition.
    void skipWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void layOutTools();
    void connectControls();
    void annotate(const GroupLag &group);
    void takeRow(int row);
    void takeWindow();
    void load();
    void take(const GridPtr &grid);
    void redraw();

    PlotScene m_scene;
    PlotSource m_source;
    std::optional<Millis> m_onset;    ///< When a surge began. The plots reach back to it.
    std::optional<quint64> m_loading; ///< The generation of the read under way.
    quint64 m_generation = 0;         ///< Changes with the cluster or series.
    bool m_loadAgain = false;

    QLabel *m_title;
    Segments *m_metrics;
    HeatLegend *m_legend;
    QPushButton *m_notLive;
    Segments *m_ranges;
    QGridLayout *m_tools;
    PlotStack *m_plot;
    QueryRows *m_queryRows;
};

} // namespace lagwarden
