// SPDX-License-Identifier: GPL-3.0-or-later
#include "ui/wall/wallpainting.h"

#include "ui/theme/painting.h"

namespace lagwarden::wall {

QFont font(int size, QFont::Weight weight)
{
    QFont scalable = fontOf(size, weight);
    scalable.setHintingPreference(QFont::PreferNoHinting); // Its widths then hold at any scale.
    return scalable;
}

void flow(QPainter &painter, QRect &line, const QString &text, const QFont &font,
          const QColor &color, int gap, Qt::TextElideMode elide)
{
    if (!text.isEmpty() && line.width() > font.pixelSize())
        line.setLeft(line.left() + gap
                     + drawLabel(painter, line, text, font, color, Qt::AlignLeft, elide));
}

void flowBack(QPainter &painter, QRect &line, const QString &text, const QFont &font,
              const QColor &color, int gap)
{
    if (!text.isEmpty() && line.width() > font.pixelSize())
        line.setRight(line.right() - gap
                      - drawLabel(painter, line, text, font, color, Qt::AlignRight));
}

void flowMarker(QPainter &painter, QRect &line, Severity severity, int size)
{
    constexpr double deskSize = 11;
    painter.save();
    painter.translate(line.left() + size / 2.0, line.center().y() + 1);
    painter.scale(size / deskSize, size / deskSize);
    drawMarker(painter, {}, severity, deskSize);
    painter.restore();
    line.setLeft(line.left() + size + 16);
}

void fillPanel(QPainter &painter, const QRect &rect, const QColor &color)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawRoundedRect(rect, 12, 12);
}

void hatch(QPainter &painter, const QRectF &rect)
{
    constexpr int pitch = 14;
    painter.save();
    painter.setClipRect(rect, Qt::IntersectClip);
    painter.setPen(QPen(theme().border, 2.5));
    // By the sum of the coordinates, so that neighbouring hatches join.
    for (int sum = int(rect.left() + rect.top()) / pitch * pitch;
         sum < rect.right() + rect.bottom(); sum += pitch)
        painter.drawLine(QLineF(sum - rect.top(), rect.top(), sum - rect.bottom(), rect.bottom()));
    painter.restore();
}

} // namespace lagwarden::wall
