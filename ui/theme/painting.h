// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

/// Drawing routines shared by the widgets that paint themselves.
namespace lagwarden {

/// Draws the shape that goes with a severity's colour: square, triangle, clock or ring.
void drawMarker(QPainter &painter, const QPointF &centre, Severity severity, double size = 11);

void drawTick(QPainter &painter, const QPointF &centre, double size);

/// The scale starts at zero. It is doubled for Normal, so that a healthy group's ripple is small.
void drawSparkline(QPainter &painter, const QRect &rect, const std::vector<float> &values,
                   Severity severity, double thickness = 1.3);

void drawTintedPanel(QPainter &painter, const QRect &rect, QColor tint);

void drawCellBackground(QPainter &painter, const QRect &rect, bool isSelected);

/// Draws the hatching that stands for "no data".
void drawHatch(QPainter &painter, const QRect &rect);

/// Draws one line, centred vertically and elided to fit. Returns the width that it took.
int drawLabel(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment = Qt::AlignLeft,
              Qt::TextElideMode elide = Qt::ElideRight);

/// Is like drawLabel(), but never elides, and gives digits one width so that numbers line up and
/// hold still. Qt before 6.7 cannot ask a font for such digits.
int drawNumber(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
               const QColor &color, Qt::Alignment alignment = Qt::AlignRight);
int numberWidth(const QString &text, const QFont &font);

} // namespace lagwarden
