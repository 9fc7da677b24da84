// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

/// Drawing routines shared by the parts of the war-room screen.
namespace lagwarden::wall {

/// No text on the wall has a smaller font size.
constexpr int smallText = 34;

QFont font(int size, QFont::Weight weight = QFont::Normal);
/// Draws text at the left of `line`, and shrinks `line` to the room that is left.
void flow(QPainter &painter, QRect &line, const QString &text, const QFont &font,
          const QColor &color, int gap = 20, Qt::TextElideMode elide = Qt::ElideRight);
void flowBack(QPainter &painter, QRect &line, const QString &text, const QFont &font,
              const QColor &color, int gap = 20);
void flowMarker(QPainter &painter, QRect &line, Severity severity, int size = 30);
void fillPanel(QPainter &painter, const QRect &rect, const QColor &color = theme().panel);
/// Draws the hatching that stands for "no data".
void hatch(QPainter &painter, const QRectF &rect);

} // namespace lagwarden::wall
