// SPDX-License-Identifier: GPL-3.0-or-later
#pragma once

#include "ui/theme/theme.h"

#include <QPainter>

namespace lagwarden::wall {

/// Nothing on the wall is smaller.
constexpr int smallText = 34;

QFont font(int size, QFont::Weight weight = QFont::Normal);
/// One line from the left of `line`, which then begins after it.
void flow(QPainter &painter, QRect &line, const QString &text, const QFont &font,
          const QColor &color, int gap = 20, Qt::TextElideMode elide = Qt::ElideRight);
/// The same from the right.
void flowBack(QPainter &painter, QRect &line, const QString &text, const QFont &font,
              const QColor &color, int gap = 20);
/// A severity's shape at the left of `line`, which then begins after it.
void flowMarker(QPainter &painter, QRect &line, Severity severity, int size = 30);
void fillPanel(QPainter &painter, const QRect &rect, const QColor &color = theme().panel);
/// Stands for "no data".
void hatch(QPainter &painter, const QRectF &rect);

} // namespace lagwarden::wall
