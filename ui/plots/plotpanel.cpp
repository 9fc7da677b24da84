// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/plots/plotpanel.h"

#include "core/assessment/wording.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/remedy/session/remedies.h"
#include "ui/plots/heatlegend.h"
#include "ui/plots/plotstack.h"
#include "ui/plots/queryrows.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QMenu>

namespace lagwarden {
namespace {

constexpr int maxColumns = 720;

/// The labels are in the order of Metric.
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

PlotPanel::PlotPanel(QWidget *parent)
    : QWidget(parent)
    , m_title(makeLabel({}, "heading"))
    , m_metrics(new Segments(metricLabels(), Tr::tr("What the heatmap shows")))
    , m_legend(new HeatLegend)
    , m_notLive(makeButton(Tr::tr("Not live"), "paused"))
    , m_ranges(new Segments(rangeLabels(), Tr::tr("Time range")))
    , m_tools(new QGridLayout)
    , m_plot(new PlotStack(m_scene))
    , m_queryRows(new QueryRows(m_scene, m_plot))
{
    m_notLive->setObjectName("notLive");
    m_notLive->setToolTip(Tr::tr("Back to live (Home)"));
    QSizePolicy keepsItsPlace = m_notLive->sizePolicy();
    keepsItsPlace.setRetainSizeWhenHidden(true);
    m_notLive->setSizePolicy(keepsItsPlace);
    m_tools->setHorizontalSpacing(10);
    m_tools->setVerticalSpacing(4);
    m_tools->setContentsMargins({});
    auto *tools = new QWidget;
    tools->setLayout(m_tools);
    tools->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layOutTools();
    makeColumn({.owner = this, .margins = {16, 10, 16, 2}, .spacing = 4},
               {tools, {m_plot, 3}, {m_queryRows, 1}});
    connectControls();
    setMetric(Metric::Backlog);
}

PlotPanel::~PlotPanel()
{
    delete m_plot; // It draws m_scene, which would otherwise go first.
}

/// The legend goes under the buttons where there is no room between them, and then the title goes.
void PlotPanel::layOutTools()
{
    const std::array<QWidget *, 5> tools{m_title, m_metrics, m_legend, m_notLive, m_ranges};
    int needed = 32;
    for (QWidget *tool : tools) {
        needed += std::max(tool->sizeHint().width(), tool->minimumWidth()) + 10;
        m_tools->removeWidget(tool);
    }
    const int lower = width() < needed ? 1 : 0;
    m_tools->addWidget(m_title, 0, 0);
    m_title->setVisible(width() >= 64 + m_title->sizeHint().width() + m_metrics->sizeHint().width()
                                       + m_ranges->sizeHint().width());
    m_tools->addWidget(m_metrics, 0, 1);
    m_tools->addWidget(m_legend, lower, lower ? 0 : 2, 1, lower ? 3 : 1,
                       lower ? Qt::AlignLeft : Qt::AlignHCenter);
    m_tools->addWidget(m_notLive, lower, lower ? 4 : 3, Qt::AlignRight);
    m_tools->addWidget(m_ranges, 0, 4);
    m_tools->setColumnStretch(2, 1);
}

void PlotPanel::resizeEvent(QResizeEvent *)
{
    layOutTools();
}

void PlotPanel::connectControls()
{
    connect(m_metrics, &Segments::chosen, this, [this](int index) { setMetric(Metric(index)); });
    connect(m_ranges, &Segments::chosen, this, &PlotPanel::chooseRange);
    connect(m_notLive, &QPushButton::clicked, this, &PlotPanel::goLive);
    connect(m_legend, &HeatLegend::scaleChosen, this, [this](const HeatScale &scale) {
        scale.save(m_scene.metric);
        m_scene.scale = scale;
        m_legend->setScale(scale, m_scene.metric);
        redraw();
    });
    connect(m_plot, &PlotStack::resized, this, &PlotPanel::load);
    connect(m_plot, &PlotStack::rowClicked, this, &PlotPanel::takeRow);
    connect(m_plot, &PlotStack::rowStepped, this, [this](int by) {
        if (const std::vector<RowKey> &rows = m_scene.grid->rows; !rows.empty())
            select(rows[std::clamp(m_scene.selectedRow().value_or(-by) + by, 0,
                                   int(rows.size()) - 1)]);
    });
    connect(m_plot, &PlotStack::zoomed, this, [this](double factor, Millis anchor) {
        m_scene.window.zoom(factor, anchor);
        takeWindow();
    });
    connect(m_plot, &PlotStack::panned, this, [this](Millis by) {
        m_scene.window.pan(by);
        takeWindow();
    });
}

void PlotPanel::present(PlotSource source, Frame newest, const GroupLag *group)
{
    const bool isNew = source.owner != m_source.owner || source.series != m_source.series;
    m_source = std::move(source);
    m_title->setText(m_source.series ? Tr::tr("Partitions") : Tr::tr("Groups"));
    m_scene.isReplay = m_source.isReplay;
    m_scene.owners.clear();
    m_scene.tags.clear();
    m_scene.rebuilt.clear();
    m_onset.reset();
    m_scene.newest = std::move(newest);
    if (group)
        annotate(*group);
    if (isNew) { // One group's plots must never stand under another's name.
        ++m_generation;
        m_scene.grid = std::make_shared<const Grid>();
        m_scene.selected.reset();
        m_scene.marks.clear();
        m_scene.window.follow(m_source.now);
        redraw();
    }
    load();
}

void PlotPanel::setMarks(const TimelineEntries &marks)
{
    if (std::exchange(m_scene.marks, marks) != marks)
        redraw();
}

void PlotPanel::setReadings(const QueryReadings &readings)
{
    m_queryRows->setReadings(readings);
}

void PlotPanel::showTime(Millis time)
{
    TimeWindow &window = m_scene.window;
    if (time < window.begin() || time > window.end())
        window.pan(time + window.span() / 2 - window.end());
    m_scene.pointedAt = time;
    takeWindow();
}

void PlotPanel::annotate(const GroupLag &group)
{
    QStringList names;
    for (const MemberLag &entry : group.members)
        names << memberName(entry.member);
    for (const PartitionLag &row : group.partitions) {
        if (row.member)
            m_scene.owners.try_emplace(m_scene.owners.end(), {row.id.topic, row.id.partition},
                                       names.at(*row.member));
    }
    for (const Finding &finding : group.findings) {
        if (m_source.isStale || partitionTagFor(finding.code).isEmpty())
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
void PlotPanel::load()
{
    m_loadAgain = m_loading == m_generation;
    if (m_loadAgain || !m_source.owner || !isVisible())
        return;
    TimeWindow window = m_scene.window;
    window.follow(m_source.now);
    const int columns = std::min(maxColumns, m_plot->heatmapRect().width());
    m_loading = m_generation;
    // With a margin, for the newest sample may be a poll older than expected.
    m_source.read(m_source.series,
                  TimeColumns::covering(window.begin() - window.span() / 50, window.end(), columns),
                  this, [this, generation = m_generation](const GridPtr &grid) {
                      if (generation == m_generation)
                          take(grid);
                  });
}

void PlotPanel::take(const GridPtr &grid)
{
    m_loading.reset();
    m_scene.grid = grid;
    TimeWindow &window = m_scene.window;
    Millis newest = m_source.now;
    // Another window may be the one that records, a little behind this one's polls.
    if (!m_source.isStale && grid->lastSample && newest - *grid->lastSample < 3 * m_source.pace)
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

void PlotPanel::redraw()
{
    const auto &presets = TimeWindow::presets;
    const auto preset = std::ranges::find(presets, m_scene.window.span());
    m_ranges->setCurrent(preset == presets.end() ? -1 : int(preset - presets.begin()));
    m_metrics->setCurrent(int(m_scene.metric));
    m_notLive->setText(m_scene.isReplay ? Tr::tr("Follow") : Tr::tr("Not live"));
    m_notLive->setVisible(!m_scene.window.isLive());
    m_queryRows->update();
    m_plot->refresh();
}

void PlotPanel::takeWindow()
{
    redraw();
    load();
}

void PlotPanel::takeRow(int row)
{
    const RowKey key = m_scene.grid->rows.at(size_t(row));
    if (key.partition)
        select(m_scene.selected == key ? std::nullopt : std::optional(key));
    else
        emit groupChosen(key.name);
}

void PlotPanel::select(const std::optional<RowKey> &row)
{
    m_scene.selected = row;
    redraw();
}

void PlotPanel::setMetric(Metric metric)
{
    m_scene.metric = metric;
    m_scene.scale = HeatScale::saved(metric);
    m_legend->setScale(m_scene.scale, metric);
    redraw();
}

void PlotPanel::chooseRange(int preset)
{
    m_scene.window.choosePreset(size_t(preset));
    takeWindow();
}

void PlotPanel::zoom(double factor)
{
    const TimeWindow &window = m_scene.window;
    m_scene.window.zoom(factor, window.isLive() ? window.end() : window.end() - window.span() / 2);
    takeWindow();
}

void PlotPanel::pan(double shareOfSpan)
{
    m_scene.window.pan(Millis(qint64(shareOfSpan * double(m_scene.window.span().count()))));
    takeWindow();
}

void PlotPanel::pause()
{
    m_scene.window.pause();
    takeWindow();
}

void PlotPanel::goLive()
{
    m_scene.window.goLive();
    m_scene.pointedAt.reset();
    takeWindow();
}

QImage PlotPanel::image()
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
    drawLabel(painter, line, m_source.subject, fontOf(14, QFont::DemiBold), theme().text);
    drawLabel(painter, line.translated(0, 20),
              Tr::tr("%1, %2 to %3")
                  .arg(metric, formatZoned(m_scene.window.begin(), pattern),
                       formatZoned(m_scene.window.end(), pattern)),
              fontOf(12), theme().secondary);
    m_legend->render(&painter, legendAt, {}, DrawChildren);
    m_plot->render(&painter, {margin, heading}, {}, DrawChildren);
    return image;
}

void PlotPanel::copyImage()
{
    QGuiApplication::clipboard()->setImage(image());
}

void PlotPanel::saveImage()
{
    saveImageAs(this, m_source.subject, image());
}

void PlotPanel::showEvent(QShowEvent *)
{
    load();
}

void PlotPanel::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    const std::optional<int> row = event->reason() == QContextMenuEvent::Mouse
                                       ? m_plot->rowAt(m_plot->mapFrom(this, event->pos()))
                                       : std::nullopt;
    if (row && m_scene.grid->rows.at(size_t(*row)).partition)
        select(m_scene.grid->rows.at(size_t(*row)));
    if (const std::optional<RowKey> key = m_scene.selected;
        key && key->partition && !m_source.isReplay) {
        menu.addAction(Tr::tr("Inspect the records of P%1").arg(*key->partition), this,
                       [this, key] { emit recordsWanted({key->name, *key->partition}); });
        menu.addAction(destinationText(Destination::ofRemedy(u"skip"_s)), this,
                       &PlotPanel::skipWanted);
        menu.addSeparator();
    }
    menu.addAction(Tr::tr("Copy as image"), this, &PlotPanel::copyImage);
    menu.addAction(Tr::tr("Save as image…"), this, &PlotPanel::saveImage);
    menu.exec(event->globalPos());
}

} // namespace lagwarden
