// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentservice.h"
#include "core/incident/playback.h"
#include "core/incident/timeline.h"

#include <QMainWindow>

class QComboBox;
class QLabel;

namespace lagwarden {

class Banner;
class Headline;
class IncidentPanel;
class Scrubber;
class PlotPanel;

/// Shows a recording or an incident as it looked at any moment. It needs no cluster.
class PlaybackWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// It starts on `group` if the file has it, and otherwise on the first that was in trouble.
    PlaybackWindow(IncidentService &incidentService, const QString &path, QString group = {});

private:
    QWidget *makeStrip();
    void addMenus(IncidentService &incidentService, const QString &path);
    void begin();
    void showChosenGroup();
    void showMoment();
    void showSample(Millis time, const std::optional<Sample> &sample);

    Playback m_playback;
    QString m_group;
    TimelineEntries m_timeline;
    bool m_isSamplePending = false;
    QLabel *m_title;
    QComboBox *m_groups;
    QLabel *m_clock;
    Banner *m_problem;
    Banner *m_verdict;
    Headline *m_headline;
    PlotPanel *m_plots;
    Scrubber *m_scrubber;
    IncidentPanel *m_panel;
    QWidget *m_body;
};

} // namespace lagwarden
