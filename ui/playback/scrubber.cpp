// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/playback/scrubber.h"

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/base/zone.h"
#include "ui/theme/layouts.h"
#include "ui/theme/painting.h"
#include "ui/theme/widgets.h"

#include <QPainter>
#include <QSlider>

#include <algorithm>
#include <limits>

namespace lagwarden {
namespace {

constexpr std::array playSpeeds{1, 10, 60, 600};
constexpr Millis notch = 1s;

} // namespace

Scrubber::Scrubber()
    : m_play(makeButton(Tr::tr("Play"), "primary"))
    , m_slider(new QSlider(Qt::Horizontal))
{
    setProperty("role", u"panel"_s);
    m_play->setFixedWidth(76);
    m_slider->setAccessibleName(Tr::tr("Time"));
    m_slider->setSingleStep(2);
    m_slider->setPageStep(60);
    setFocusProxy(m_slider);
    QStringList names;
    for (const int speed : playSpeeds)
        names << u"%1×"_s.arg(speed);
    auto *speeds = new Segments(names, Tr::tr("Speed of the replay"));
    speeds->setCurrent(1);

    makeRow({.owner = this, .margins = {16, 14, 16, 14}, .spacing = 16},
            {m_play, {m_slider, 1}, speeds});

    connect(m_play, &QPushButton::clicked, this, &Scrubber::togglePlaying);
    connect(m_slider, &QSlider::valueChanged, this, &Scrubber::moved);
    connect(&m_timer, &QTimer::timeout, this, &Scrubber::advance);
    const auto setSpeed = [this](int index) {
        m_speed = playSpeeds.at(index);
        m_timer.setInterval(m_speed == 1 ? 1s : 100ms);
    };
    connect(speeds, &Segments::chosen, this, setSpeed);
    setSpeed(1);
}

void Scrubber::setSpan(IncidentFile::Span span, const TimelineEntries &timeline)
{
    m_span = span;
    m_timeline = timeline;
    m_worstLast = timeline;
    std::ranges::stable_sort(m_worstLast, std::greater(), &TimelineEntry::severity);
    m_slider->setMaximum(int(std::min<qint64>((span.last - span.first + notch - 1ms) / notch,
                                              std::numeric_limits<int>::max() / 2)));
    update();
}

Millis Scrubber::time() const
{
    return std::min(m_span.first + m_slider->value() * notch, m_span.last);
}

void Scrubber::setTime(Millis time)
{
    m_slider->setValue(int(
        std::clamp<qint64>((time - m_span.first + notch - 1ms) / notch, 0, m_slider->maximum())));
}

void Scrubber::togglePlaying()
{
    if (m_timer.isActive()) {
        m_timer.stop();
    } else {
        if (m_slider->value() == m_slider->maximum())
            m_slider->setValue(0);
        m_timer.start();
    }
    m_play->setText(m_timer.isActive() ? Tr::tr("Pause") : Tr::tr("Play"));
}

void Scrubber::advance()
{
    if (!m_slider->isSliderDown())
        m_slider->setValue(m_slider->value() + int(m_speed * m_timer.intervalAsDuration() / notch));
    if (m_slider->value() == m_slider->maximum())
        togglePlaying();
}

void Scrubber::skip(bool forwards)
{
    const auto later = std::ranges::upper_bound(m_timeline, time() - (forwards ? 0ms : notch), {},
                                                &TimelineEntry::at);
    if (forwards)
        setTime(later == m_timeline.end() ? m_span.last : later->at);
    else
        setTime(later == m_timeline.begin() ? m_span.first : std::prev(later)->at);
}

void Scrubber::paintEvent(QPaintEvent *event)
{
    QFrame::paintEvent(event);
    if (m_span.last <= m_span.first)
        return;
    QPainter painter(this);
    const QRect track = m_slider->geometry().adjusted(7, 0, -7, 0);
    for (const TimelineEntry &entry : m_worstLast) {
        const double share =
            toSeconds(entry.at - m_span.first) / toSeconds(m_span.last - m_span.first);
        if (share >= 0 && share <= 1)
            painter.fillRect(track.left() + int(share * track.width()), track.top() - 9,
                             entry.severity == Severity::Normal ? 1 : 2, 7,
                             theme().colorOf(entry.severity));
    }
    const QRect line(track.left() - 7, track.bottom() + 2, track.width() + 14, 14);
    drawLabel(painter, line, formatLocal(m_span.first), fontOf(11), theme().muted);
    drawLabel(painter, line, formatLocal(m_span.last), fontOf(11), theme().muted, Qt::AlignRight);
}

} // namespace lagwarden
