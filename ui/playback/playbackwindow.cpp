// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/playback/playbackwindow.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "core/incident/checkliststate.h"
#include "ui/dashboard/headline.h"
#include "ui/incident/incidentpanel.h"
#include "ui/incident/timelinelist.h"
#include "ui/playback/pastfigures.h"
#include "ui/playback/scrubber.h"
#include "ui/plots/plotpanel.h"
#include "ui/postmortem/postmortemwindow.h"
#include "ui/theme/banner.h"
#include "ui/theme/layouts.h"
#include "ui/theme/widgets.h"
#include "ui/theme/zonemenu.h"

#include <QComboBox>
#include <QJsonArray>
#include <QMenuBar>

namespace lagwarden {
namespace {

Notice verdictIn(const Incident &then, const QString &group, bool hasSample)
{
    const auto latest = then.findings.find(group);
    if (!hasSample)
        return {Severity::Unknown, Tr::tr("No data"), Tr::tr("Nothing was read at this moment.")};
    if (latest == then.findings.end())
        return {Severity::Normal, Tr::tr("Measuring"), Tr::tr("There was no verdict yet.")};
    const Event &event = latest->second;
    const std::vector<FindingCode> codes = findingsIn(event);
    if (codes.empty())
        return {Severity::Normal, Tr::tr("Healthy"), Tr::tr("Nothing was found to be wrong.")};
    const bool isCritical = event.values[u"findings"].toArray().at(0)[u"critical"].toBool();
    return {isCritical ? Severity::Critical : Severity::Warning,
            findingTitles(event).join(Tr::tr("; ")), nextStepFor(codes.front())};
}

} // namespace

PlaybackWindow::PlaybackWindow(IncidentService &incidentService, const QString &path, QString group)
    : m_playback(path)
    , m_group(std::move(group))
    , m_title(makeLabel(Tr::tr("Opening…"), "step"))
    , m_groups(new QComboBox)
    , m_clock(makeLabel({}, "title"))
    , m_problem(new Banner)
    , m_verdict(new Banner)
    , m_headline(new Headline)
    , m_plots(new PlotPanel)
    , m_scrubber(new Scrubber)
    , m_panel(new IncidentPanel(true))
    , m_body(new QWidget)
{
    setWindowTitle(Tr::tr("Replay – Lagwarden"));
    m_problem->setObjectName("replayProblem");
    m_verdict->setObjectName("replayVerdict");
    QFrame *plotPanel = makePanel();
    makeColumn({.owner = plotPanel, .margins = {0, 0, 0, 4}}, {m_plots});
    m_panel->setFixedWidth(340);

    auto *grid = new QGridLayout(m_body);
    grid->setContentsMargins(8, 8, 8, 8);
    grid->setSpacing(8);
    for (int row = 0;
         QWidget * part : std::initializer_list<QWidget *>{m_verdict, m_headline, plotPanel})
        grid->addWidget(part, row++, 0);
    grid->addWidget(m_panel, 0, 1, 3, 1);
    grid->addWidget(m_scrubber, 3, 0, 1, 2);
    grid->setRowStretch(2, 1);
    auto *content = new QWidget;
    makeColumn({.owner = content, .spacing = 0}, {makeStrip(), m_problem, {m_body, 1}, Stretch{}});
    setCentralWidget(content);
    m_problem->hide();
    m_body->hide();
    addMenus(incidentService, path);
    resizeWithinScreen(this, {1360, 860});

    connect(&m_playback, &Playback::loaded, this, &PlaybackWindow::begin);
    connect(&m_playback, &Playback::failed, this, [this] {
        m_problem->setNotices(
            {{Severity::Critical, m_playback.failure()->what, m_playback.failure()->next}});
        if (!m_playback.incident())
            m_title->setText(Tr::tr("Not opened"));
    });
    connect(m_scrubber, &Scrubber::moved, this, &PlaybackWindow::showMoment);
    connect(m_groups, &QComboBox::activated, this, &PlaybackWindow::showChosenGroup);
    connect(m_panel->timeline(), &TimelineList::chosen, this,
            [this](const TimelineEntry &entry) { m_scrubber->setTime(entry.at); });
}

QWidget *PlaybackWindow::makeStrip()
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_groups->setAccessibleName(Tr::tr("Group"));
    m_groups->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_groups->setMinimumContentsLength(22);
    m_clock->setObjectName("replayClock");
    m_clock->setFixedWidth(324);
    m_clock->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    QFrame *strip = makePanel("strip");
    makeRow({.owner = strip, .margins = {16, 7, 16, 7}, .spacing = 12},
            {{makeLabel(Tr::tr("REPLAY"), "badge"), 0, Qt::AlignVCenter},
             {m_title, 1},
             m_groups,
             m_clock});
    return strip;
}

void PlaybackWindow::addMenus(IncidentService &incidentService, const QString &path)
{
    QMenu *file = menuBar()->addMenu(Tr::tr("&File"));
    file->addAction(Tr::tr("&Postmortem…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
                    [this, &incidentService, path] {
                        PostmortemWindow *window =
                            PostmortemWindow::open(incidentService, path, this);
                        window->show();
                        window->activateWindow();
                    });
    file->addAction(Tr::tr("&Copy plots"), QKeySequence::Copy, m_plots, &PlotPanel::copyImage);
    file->addAction(Tr::tr("&Save plots…"), QKeySequence::Save, m_plots, &PlotPanel::saveImage);
    file->addAction(Tr::tr("C&lose"), Qt::CTRL | Qt::Key_W, this, &QWidget::close);

    QMenu *playback = menuBar()->addMenu(Tr::tr("&Replay"));
    menuBar()->addMenu(makeZoneMenu(this));
    playback->addAction(Tr::tr("&Play or pause"), Qt::CTRL | Qt::Key_P, m_scrubber,
                        &Scrubber::togglePlaying);
    playback->addAction(Tr::tr("&Next event"), Qt::ALT | Qt::Key_Right, this,
                        [this] { m_scrubber->skip(true); });
    playback->addAction(Tr::tr("P&revious event"), Qt::ALT | Qt::Key_Left, this,
                        [this] { m_scrubber->skip(false); });
    playback->addAction(Tr::tr("Select no partition"), Qt::Key_Escape, this,
                        [this] { m_plots->select(std::nullopt); });
}

void PlaybackWindow::begin()
{
    const Incident &incident = *m_playback.incident();
    const QString title = printable(incident.title).left(150);
    m_title->setText(incident.isRecording() && incident.place.traits.hasBrokers()
                         ? title
                         : u"%1  ·  %2"_s.arg(placeText(incident.place).left(60), title));
    setWindowTitle(
        Tr::tr("%1 – Replay – Lagwarden").arg(QString(title).replace(u"[*]"_s, u"[*][*]"_s)));
    m_timeline = timelineOf(incident.journal);

    QStringList groups;
    for (const TimelineEntry &entry : m_timeline) {
        if (entry.kind == TimelineEntry::Finding)
            groups << entry.group;
    }
    groups.removeDuplicates();
    groups.removeIf([&incident](const QString &name) { return !incident.groups.contains(name); });
    groups << incident.groups;
    groups.removeDuplicates();
    for (const QString &name : std::as_const(groups))
        m_groups->addItem(printable(name), name);
    m_groups->setCurrentIndex(std::max(0, m_groups->findData(m_group)));

    const IncidentFile::Span span = m_playback.span();
    const auto &presets = TimeWindow::presets;
    m_plots->chooseRange(
        int(std::lower_bound(presets.begin(), presets.end() - 1, span.last - span.first)
            - presets.begin()));
    m_body->show();
    m_scrubber->setSpan(span, {});
    m_scrubber->setTime(span.last);
    m_scrubber->setFocus();
    showChosenGroup();
}

void PlaybackWindow::showChosenGroup()
{
    m_group = m_groups->currentData().toString();
    TimelineEntries own = m_timeline;
    std::erase_if(own, [this](const TimelineEntry &entry) {
        return !entry.group.isEmpty() && entry.group != m_group && entry.who.isEmpty();
    });
    m_scrubber->setSpan(m_playback.span(), own);
    showMoment();
}

/// One read at a time: a drag costs one more, not a queue of them.
void PlaybackWindow::showMoment()
{
    if (!m_playback.incident() || std::exchange(m_isSamplePending, true))
        return;
    m_playback.readSample(m_group, m_scrubber->time(), this,
                          [this, group = m_group, time = m_scrubber->time()](const auto &sample) {
                              m_isSamplePending = false;
                              if (group == m_group)
                                  showSample(time, sample);
                              if (group != m_group || time != m_scrubber->time())
                                  showMoment();
                          });
}

void PlaybackWindow::showSample(Millis time, const std::optional<Sample> &sample)
{
    // At the end, what was answered after the last sample shows too.
    const Millis told = time == m_playback.span().last ? Millis::max() : time;
    const Incident then = m_playback.incident()->asOf(told);
    m_clock->setText(formatZoned(time, u"yyyy-MM-dd HH:mm:ss"_s));
    m_verdict->setNotices({verdictIn(then, m_group, sample.has_value())});
    m_headline->setSummary(summarise(sample));
    m_panel->present(&then, steer(then, nullptr, nullptr), m_timeline, time);

    const auto read = [this, time](const Series &group, const TimeColumns &columns,
                                   QObject *context, const auto &done) {
        m_playback.readGrid(*group, columns, time, context, done);
    };
    m_plots->present({.owner = &m_playback,
                      .series = m_group,
                      .subject = placeText(then.place) + u" · "_s + printable(m_group),
                      .now = time,
                      .isReplay = true,
                      .read = read},
                     sample ? sample->frame : Frame());
    TimelineEntries marks;
    std::ranges::copy_if(m_timeline, std::back_inserter(marks), [&](const TimelineEntry &entry) {
        return entry.at <= told && (entry.group.isEmpty() || entry.group == m_group);
    });
    m_plots->setMarks(marks);
}

} // namespace lagwarden
