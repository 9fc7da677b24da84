// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wizard/steprail.h"

#include "core/base/text.h"
#include "ui/theme/painting.h"

#include <QPainter>

namespace lagwarden {

void StepRail::addStep(const QString &name)
{
    m_steps.push_back({name});
}

void StepRail::setNote(int step, const QString &note)
{
    m_steps.at(step).note = note;
    update();
}

void StepRail::setCurrent(int current, int firstUndone)
{
    m_current = current;
    m_firstUndone = firstUndone;
    setAccessibleName(Tr::tr("Step %1 of %2: %3")
                          .arg(current + 1)
                          .arg(m_steps.size())
                          .arg(m_steps.at(current).name));
    update();
}

void StepRail::paintEvent(QPaintEvent *)
{
    constexpr int radius = 11;
    const int pitch = std::min(56, height() / int(m_steps.size()));
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; const Step &step : m_steps) {
        const QPoint centre(24, 20 + index * pitch);
        const bool isCurrent = index == m_current;
        const bool isDone = index < std::min(m_current, m_firstUndone);
        if (index > 0) {
            const int top = centre.y() - pitch + (index == m_current + 1 ? 20 : radius);
            painter.fillRect(QRectF(centre.x() - 0.5, top, 1, centre.y() - radius - top),
                             theme().border);
        }
        if (isCurrent) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().selection);
            painter.drawRoundedRect(QRect(0, centre.y() - 20, width(), 40), 6, 6);
        }
        if (isDone) {
            drawTick(painter, centre, 2 * radius);
        } else {
            painter.setPen(isCurrent ? theme().accent : theme().border);
            painter.setBrush(isCurrent ? QBrush(theme().accent) : QBrush());
            painter.drawEllipse(QPointF(centre), radius, radius);
            drawLabel(painter,
                      QRect(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                      QString::number(index + 1), fontOf(12, QFont::DemiBold),
                      isCurrent ? theme().window : theme().muted, Qt::AlignHCenter);
        }
        const QRect name(46, centre.y() - 10, width() - 50, 20);
        drawLabel(painter, name, step.name, fontOf(14, isCurrent ? QFont::DemiBold : QFont::Normal),
                  isCurrent || isDone ? theme().text : theme().secondary);
        if (isDone)
            drawLabel(painter, name.translated(0, 18), step.note, fontOf(12), theme().muted);
        ++index;
    }
}

} // namespace lagwarden
