// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentfile.h"
#include "core/incident/timeline.h"

#include <QFrame>
#include <QTimer>

class QPushButton;
class QSlider;

namespace lagwarden {

/// The slider and play button that move through a recording.
class Scrubber : public QFrame
{
    Q_OBJECT

public:
    Scrubber();

    void setSpan(IncidentFile::Span span, const TimelineEntries &timeline);
    Millis time() const;
    void setTime(Millis time);
    void togglePlaying();
    /// Jumps to the next or previous event, or to the recording's edge if there is none.
    void skip(bool forwards);

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void advance();

    IncidentFile::Span m_span;
    TimelineEntries m_timeline;
    TimelineEntries m_worstLast; ///< The worst marks are drawn last, so that they are on top.
    QTimer m_timer;
    int m_speed = 10;
    QPushButton *m_play;
    QSlider *m_slider;
};

} // namespace lagwarden
