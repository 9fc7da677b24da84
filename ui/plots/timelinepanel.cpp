// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/timelinepanel.h"

#include "core/analysis/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "ui/plots/heatlegend.h"
#include "ui/plots/timelineplot.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>

namespace lagwarden {
namespace {

constexpr int mostColumns = 720;

/// In the order of Metric.
QStringList metricLabels()
{
    return {Tr::tr("Lag"), Tr::tr("Age"), Tr::tr("In"), Tr::tr("Out")};
}

QStringList rangeLabels()
{
    QStringList labels;
    for (const Millis preset : TimeWindow::presets)
        labels << formatDuration(preset);
    return labels;
}

} // namespace

TimelinePanel::TimelinePanel(QWidget *parent)
    : QWidget(parent)
    , m_title(makeLabel({}, "heading"))
    , m_metrics(new Segments(metricLabels(), Tr::tr("What the heatmap shows")))
    , m_legend(new HeatLegend)
    , m_notLive(makeButton(Tr::tr("Not live"), "paused"))
    , m_ranges(new Segments(rangeLabels(), Tr::tr("Time range")))
    , m_plot(new TimelinePlot(m_scene))
{
    m_notLive->setObjectName("notLive");
    m_notLive->setToolTip(Tr::tr("Back to live (Home)"));
    QSizePolicy keepsItsPlace = m_notLive->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_notLive->setSizePolicy(keepsItsPlace);
    auto *tools = new QHBoxLayout;
    tools->setSpacing(10);
    tools->addWidget(m_title);
    tools->addWidget(m_metrics);
    tools->addStretch();
    tools->addWidget(m_legend);
    tools->addStretch();
    tools->addWidget(m_notLive);
    tools->addWidget(m_ranges);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 16, 2);
    layout->setSpacing(4);
    layout->addLayout(tools);
    layout->addWidget(m_plot, 1);
    connectControls();
    setMetric(Metric::Backlog);
}

TimelinePanel::~TimelinePanel()
{
    delete m_plot; // It draws m_scene, which would otherwise go first.
}

void TimelinePanel::connectControls()
{
    connect(m_metrics, &Segments::chosen, this, [this](int index) { setMetric(Metric(index)); });
    connect(m_ranges, &Segments::chosen, this, &TimelinePanel::chooseRange);
    connect(m_notLive, &QPushButton::clicked, this, &TimelinePanel::goLive);
    connect(m_legend, &HeatLegend::scaleChosen, this, [this](const HeatScale &scale) {
        scale.save(m_scene.metric);
        m_scene.scale = scale;
        redraw();
    });
    connect(m_plot, &TimelinePlot::resized, this, &TimelinePanel::load);
    connect(m_plot, &TimelinePlot::rowClicked, this, &TimelinePanel::takeRow);
    connect(m_plot, &TimelinePlot::rowStepped, this, [this](int by) {
        if (const std::vector<RowKey> &rows = m_scene.grid->rows; !rows.empty())
            select(rows[std::clamp(m_scene.selectedRow().value_or(-by) + by, 0,
                                   int(rows.size()) - 1)]);
    });
    connect(m_plot, &TimelinePlot::zoomed, this, [this](double factor, Millis anchor) {
        m_scene.window.zoom(factor, anchor);
        takeWindow();
    });
    connect(m_plot, &TimelinePlot::panned, this, [this](Millis by) {
        m_scene.window.pan(by);
        takeWindow();
    });
}

void TimelinePanel::present(ClusterConnection *connection, const Series &series,
                            const QString &subject, bool isStale)
{
    const bool isNew = connection != m_connection || series != m_series;
    m_connection = connection;
    m_series = series;
    m_subject = subject;
    m_isStale = isStale;
    m_title->setText(series ? Tr::tr("Partitions") : Tr::tr("Groups"));

    m_scene.owners.clear();
    m_scene.tags.clear();
    m_scene.rebuilt.clear();
    m_onset.reset();
    const GroupLag *group = series ? connection->lastAnswered()->find(*series) : nullptr;
    m_scene.newest = isStale ? Frame()
                     : group ? frameOf(*group)
                             : frameOf(*connection->lastAnswered());
    if (group)
        annotate(*group);
    if (isNew) { // One group's plots must never stand under another's name.
        ++m_generation;
        m_scene.grid = std::make_shared<const Grid>();
        m_scene.selected.reset();
        m_scene.window.follow(connection->lastAnswered()->at.utc);
        redraw();
    }
    load();
}

void TimelinePanel::annotate(const GroupLag &group)
{
    for (const PartitionLag &row : group.partitions) {
        if (row.member)
            m_scene.owners[{row.id.topic, row.id.partition}] =
                memberName(group.members.at(*row.member).member);
    }
    for (const Finding &finding : group.findings) {
        if (m_isStale || partitionTagFor(finding.code).isEmpty())
            continue;
        for (const TopicPartition &id : finding.partitions)
            m_scene.tags.try_emplace({id.topic, id.partition}, finding.code);
    }
    if (!std::ranges::all_of(group.topics,
                             [](const TopicLag &topic) { return topic.left || topic.rebuilt; }))
        return;
    for (const TopicLag &topic : group.topics) {
        if (topic.left)
            continue;
        m_scene.rebuilt.push_back(topic.rebuilt);
        if (topic.baseline && topic.totals.in.sum > 1.3 * topic.baseline->rate
            && !group.finding(FindingCode::Healthy))
            m_onset = std::min(m_onset.value_or(Millis::max()), topic.baseline->until - 1min);
    }
}

/// One read at a time: a drag or a burst of polls costs one more, not a queue of them.
void TimelinePanel::load()
{
    m_loadAgain = m_loading == m_generation;
    if (m_loadAgain || !m_connection || !isVisible())
        return;
    TimeWindow window = m_scene.window;
    window.follow(m_isStale ? m_connection->now().utc : m_connection->lastAnswered()->at.utc);
    const int columns = std::min(mostColumns, m_plot->heatmapRect().width());
    m_loading = m_generation;
    // With a margin, for the newest sample may be a poll older than expected.
    m_connection->history().read(
        m_series, TimeColumns::covering(window.begin() - window.span() / 50, window.end(), columns),
        this, [this, generation = m_generation](const GridPtr &grid) {
            if (generation == m_generation)
                take(grid);
        });
}

void TimelinePanel::take(const GridPtr &grid)
{
    m_loading.reset();
    if (!m_connection)
        return;
    m_scene.grid = grid;
    TimeWindow &window = m_scene.window;
    const Assessment &latest = *m_connection->lastAnswered();
    Millis newest = m_isStale ? m_connection->now().utc : latest.at.utc;
    // Another window may be the one that records, a little behind this one's polls.
    if (!m_isStale && grid->lastSample && newest - *grid->lastSample < 3 * latest.pace)
        newest = std::min(newest, *grid->lastSample);
    window.follow(newest);
    const Millis span = window.span();
    if (grid->firstSample)
        window.fitHistory(std::min(*grid->firstSample, m_onset.value_or(Millis::max())));
    if (window.span() == span)
        redraw();
    else
        m_plot->refresh();
    if (m_loadAgain || window.span() != span)
        load();
}

void TimelinePanel::redraw()
{
    const auto &presets = TimeWindow::presets;
    const auto preset = std::ranges::find(presets, m_scene.window.span());
    m_ranges->setCurrent(preset == presets.end() ? -1 : int(preset - presets.begin()));
    m_metrics->setCurrent(int(m_scene.metric));
    m_legend->setScale(m_scene.scale, m_scene.metric);
    m_notLive->setVisible(!m_scene.window.isLive());
    m_plot->refresh();
}

void TimelinePanel::takeWindow()
{
    redraw();
    load();
}

void TimelinePanel::takeRow(int row)
{
    const RowKey key = m_scene.grid->rows.at(size_t(row));
    if (key.partition)
        select(m_scene.selected == key ? std::nullopt : std::optional(key));
    else
        emit groupChosen(key.name);
}

void TimelinePanel::select(const std::optional<RowKey> &row)
{
    m_scene.selected = row;
    redraw();
}

void TimelinePanel::setMetric(Metric metric)
{
    m_scene.metric = metric;
    m_scene.scale = HeatScale::saved(metric);
    redraw();
}

void TimelinePanel::chooseRange(int preset)
{
    m_scene.window.choosePreset(size_t(preset));
    takeWindow();
}

void TimelinePanel::zoom(double factor)
{
    const TimeWindow &window = m_scene.window;
    m_scene.window.zoom(factor, window.isLive() ? window.end() : window.end() - window.span() / 2);
    takeWindow();
}

void TimelinePanel::pan(double shareOfSpan)
{
    m_scene.window.pan(Millis(qint64(shareOfSpan * double(m_scene.window.span().count()))));
    takeWindow();
}

void TimelinePanel::pause()
{
    m_scene.window.pause();
    takeWindow();
}

void TimelinePanel::goLive()
{
    m_scene.window.goLive();
    takeWindow();
}

QImage TimelinePanel::image()
{
    constexpr int margin = 16;
    constexpr int heading = 52;
    QImage image((m_plot->size() + QSize(2 * margin, heading + 4)) * devicePixelRatio(),
                 QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(theme().panel);
    QPainter painter(&image);
    const QPoint legendAt(margin + m_plot->width() - m_legend->width(), 12);
    const QRect line(margin, 8, legendAt.x() - 2 * margin, 20);
    const QString metric = metricLabels().at(int(m_scene.metric));
    const QString pattern = u"yyyy-MM-dd HH:mm:ss"_s;
    drawLabel(painter, line, m_subject, fontOf(14, QFont::DemiBold), theme().text);
    drawLabel(painter, line.translated(0, 20),
              Tr::tr("%1, %2 to %3 UTC")
                  .arg(metric, formatUtc(m_scene.window.begin(), pattern),
                       formatUtc(m_scene.window.end(), pattern)),
              fontOf(12), theme().secondary);
    m_legend->render(&painter, legendAt, {}, DrawChildren);
    m_plot->render(&painter, {margin, heading}, {}, DrawChildren);
    return image;
}

void TimelinePanel::copyImage()
{
    QGuiApplication::clipboard()->setImage(image());
}

void TimelinePanel::saveImage()
{
    saveImageAs(this, m_subject, image());
}

void TimelinePanel::showEvent(QShowEvent *)
{
    load();
}

void TimelinePanel::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    menu.addAction(Tr::tr("Copy as image"), this, &TimelinePanel::copyImage);
    menu.addAction(Tr::tr("Save as image…"), this, &TimelinePanel::saveImage);
    menu.exec(event->globalPos());
}

} // namespace lagwarden
