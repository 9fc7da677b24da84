// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "core/incident/incidentfile.h"
#include "core/incident/timeline.h"

#include <QFrame>
#include <QTimer>

class QPushButton;
class QSlider;

namespace lagwarden {

/// Moves through a recording, by hand or by itself.
class Scrubber : public QFrame
{
    Q_OBJECT

public:
    Scrubber();

    void setSpan(IncidentFile::Span span, const TimelineEntries &timeline);
    Millis time() const;
    void setTime(Millis time);
    void togglePlaying();
    /// To the nearest event before or after this moment.
    void skip(bool forwards);

signals:
    void moved();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void advance();

    IncidentFile::Span m_span;
    TimelineEntries m_timeline;
    TimelineEntries m_worstLast; ///< The order in which they are drawn.
    QTimer m_timer;
    int m_speed = 10;
    QPushButton *m_play;
    QSlider *m_slider;
};

} // namespace lagwarden
