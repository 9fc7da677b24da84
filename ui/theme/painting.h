// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

namespace lagwarden {

/// The shape that goes with a severity's colour: square, triangle, clock or ring.
void drawMarker(QPainter &painter, const QPointF &centre, Severity severity, double size = 11);

/// A filled circle with a tick in it.
void drawTick(QPainter &painter, const QPointF &centre, double size);

/// From zero; with headroom when calm, so that the ripple of a healthy group does not shout.
void drawSparkline(QPainter &painter, const QRect &rect, const std::vector<float> &values,
                   Severity severity, double thickness = 1.3);

/// A banner's background.
void drawTintedPanel(QPainter &painter, const QRect &rect, QColor tint);

/// A table cell's selection and rule.
void drawCellBackground(QPainter &painter, const QRect &rect, bool isSelected);

/// Stands for "no data".
void drawHatch(QPainter &painter, const QRect &rect);

/// One line, centred vertically and elided to fit. Returns the width that it took.
int drawLabel(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
              const QColor &color, Qt::Alignment alignment = Qt::AlignLeft,
              Qt::TextElideMode elide = Qt::ElideRight);

/// The same, never elided, and with digits of one width so that numbers line up and hold still.
/// Qt before 6.7 cannot ask a font for those.
int drawNumber(QPainter &painter, const QRect &rect, const QString &text, const QFont &font,
               const QColor &color, Qt::Alignment alignment = Qt::AlignRight);
int numberWidth(const QString &text, const QFont &font);

} // namespace lagwarden
